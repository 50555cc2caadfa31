// What each step of a deal does to its vehicle, decided without any I/O. Each rule names the offer
// that it is about, so a late or repeated message cannot undo a later deal.
import type { CallInput } from '@forecourt/platform';
import { pastOffersEnded, type Update } from '../core/vehicle-changes';
import type { VehicleRecord } from '../core/vehicle.record';

const soldFor = (soldPriceCents: number | null) =>
  ({ sellingStatus: 'sold', soldPriceCents, soldAt: new Date(), lapsedOfferId: null }) as const;

/** A refused attempt is recorded too, so that it stays refused however late it is repeated. */
export function hold(
  vehicle: VehicleRecord,
  { offerId, attempt: holdAttempt, ticket }: CallInput<'holdVehicle'>,
  isAllowed: boolean,
): Update | null {
  if (vehicle.holdAttempt >= holdAttempt) return null;
  // Whether it is enabled does not matter: a dealer may hide a vehicle while settling its offers.
  const isInStock = vehicle.archivedBy === null && vehicle.sellingStatus === 'available';
  return isAllowed && isInStock && vehicle.offersFrom <= ticket
    ? { set: { sellingStatus: 'pending', heldByOfferId: offerId, holdAttempt } }
    : { set: { holdAttempt }, isQuiet: true };
}

/** For a held vehicle that was deleted or taken down just as its deal was closed. */
export function claim(
  { heldByOfferId, sellingStatus, archivedBy, takedown }: VehicleRecord,
  { offerId, soldPriceCents }: CallInput<'claimHeld'>,
): Update | null {
  if (heldByOfferId !== offerId || sellingStatus !== 'available') return null;
  return archivedBy === 'dealer' || takedown ? { set: soldFor(soldPriceCents) } : null;
}

export function close(
  vehicle: VehicleRecord,
  offerId: string,
  soldPriceCents: number | null,
): Update | null {
  // Not only a pending vehicle: it may have been deleted just as the deal was closed.
  if (vehicle.heldByOfferId === offerId && vehicle.sellingStatus !== 'sold')
    return { set: soldFor(soldPriceCents) };
  if (vehicle.lapsedOfferId !== offerId) return null;
  // It was deleted and restored before this event came, and may have new offers by now.
  const set = { ...soldFor(soldPriceCents), heldByOfferId: offerId, ...pastOffersEnded(vehicle) };
  return { set, endsOffers: 'sold' };
}

export function cancel(
  vehicle: VehicleRecord,
  offerId: string,
  also: Partial<VehicleRecord> = {},
): Update | null {
  if (vehicle.heldByOfferId !== offerId) return null;
  const unsold = { soldPriceCents: null, soldAt: null, heldByOfferId: null };
  return { set: { sellingStatus: 'available', ...unsold, ...also } };
}
