// What each of a dealer's actions does to a car, decided without any I/O. One that a car's state
// forbids throws, and one that would change nothing answers null.
import {
  LIMITS,
  formatNumber,
  formatMoney,
  fromCents,
  toCents,
  type AuditAction,
  type Events,
  type RelistReason,
} from '@forecourt/contracts';
import { conflict, omitUndefined } from '@forecourt/platform';
import {
  contentChanges,
  differing,
  hasOfferHistory,
  type VehicleContent,
  type VehicleRecord,
} from './vehicle.record';

export interface Change {
  /** Null drops the car altogether. */
  set: Partial<VehicleRecord> | null;
  action: AuditAction;
  detail?: string;
  endsOffers?: Events['offSale']['reason'];
  relistReason?: RelistReason;
}

export type Rule = (car: VehicleRecord) => Change | null;

/** A feed never supplies the last three, so they need no lock. */
export type Edit = Partial<
  VehicleContent & Pick<VehicleRecord, 'titleStatus' | 'priceMaxCents' | 'enabled'>
>;

const LABELS: Record<string, string> = {
  vin: 'VIN',
  priceMaxCents: 'highest price',
  enabled: 'visibility',
  pictures: 'photos',
};

export function fieldInWords(field: string): string {
  return LABELS[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function money(cents: number | null, currency: string): string {
  return cents === null ? 'none' : formatMoney({ amount: fromCents(cents), currency });
}

export function edit(car: VehicleRecord, wanted: Edit): Change | null {
  const changed: Edit = differing<VehicleRecord>(car, wanted);
  if (Object.keys(changed).length === 0) return null;

  const { titleStatus, priceMaxCents, enabled, ...content } = changed;
  if (enabled) assertNotTakenDown(car, 'enabled');
  const typed = Object.keys(content) as (keyof VehicleContent)[];
  // A currency belongs to its price.
  if ('priceCents' in content) typed.push('currency');
  const set = {
    ...omitUndefined({ titleStatus, priceMaxCents, enabled }),
    ...contentChanges(car, content),
    lockedFields: [...new Set([...car.lockedFields, ...typed])],
  };

  const described = Object.keys(changed).map((field) =>
    field === 'priceCents'
      ? `price from ${money(car.priceCents, car.currency)} to ${money(changed.priceCents ?? null, car.currency)}`
      : fieldInWords(field),
  );
  return { set, action: 'vehicle.changed', detail: `Changed the ${described.join(', ')}.` };
}

export function setEnabled(car: VehicleRecord, enabled: boolean): Change | null {
  if (car.enabled === enabled) return null;
  if (enabled) assertNotTakenDown(car, 'enabled');
  return { set: { enabled }, action: enabled ? 'vehicle.enabled' : 'vehicle.disabled' };
}

export function setPrice(car: VehicleRecord, priceCents: number | null): Change | null {
  assertOnTheLot(car);
  return edit(car, { priceCents });
}

export function changePrice(car: VehicleRecord, from: (cents: number) => number): Change | null {
  assertOnTheLot(car);
  if (car.priceCents === null)
    throw conflict('no_price', 'This car has no price to change. Set one.');
  const priceCents = from(car.priceCents);
  if (priceCents <= 0 || priceCents > toCents(LIMITS.amount)) {
    const range = `above 0 and at most ${formatNumber(LIMITS.amount)}`;
    const price = money(priceCents, car.currency);
    throw conflict('price_out_of_range', `Its price would be ${price}, and must be ${range}.`);
  }
  return edit(car, { priceCents });
}

/**
 * Offers refer to their car, a feed would create its own again, and a takedown and a sale must
 * outlast a deletion, so those are only archived.
 */
export function remove(car: VehicleRecord): Change | null {
  if (car.archivedBy === 'dealer') return null;
  const isSold = car.sellingStatus === 'sold';
  if (!hasOfferHistory(car) && !car.feedId && !car.takedown && !isSold)
    return { set: null, action: 'vehicle.deleted' };
  const sellingStatus = isSold ? 'sold' : 'available';
  return {
    set: { archivedBy: 'dealer', sellingStatus, ...pastOffersEnded(car) },
    action: 'vehicle.deleted',
    detail: 'It is archived, and can be restored.',
    endsOffers: 'deleted',
  };
}

export function restore(car: VehicleRecord): Change {
  if (!car.archivedBy) throw conflict('not_archived', 'This car is not archived.');
  // On a sold car, the hold tells a closed deal from a sale that was marked by hand.
  const hold = car.sellingStatus === 'sold' ? {} : holdLapsed(car);
  return {
    set: { archivedBy: null, ...hold, feedHash: null },
    action: 'vehicle.restored',
  };
}

export function sell(car: VehicleRecord, soldPriceCents: number): Change {
  if (car.sellingStatus === 'sold') throw conflict('vehicle_sold', 'This car is already sold.');
  if (car.sellingStatus === 'pending') {
    throw conflict(
      'vehicle_held',
      'This car is held for an offer that you accepted. Close that deal to mark it sold.',
    );
  }
  // A deleted car remembers its last hold, and this sale is not that offer's.
  const sale = { soldPriceCents, soldAt: new Date(), heldByOfferId: null, lapsedOfferId: null };
  return {
    set: { sellingStatus: 'sold', ...sale, ...pastOffersEnded(car) },
    action: 'vehicle.sold',
    detail: `Sold for ${money(soldPriceCents, car.currency)}.`,
    endsOffers: 'sold',
  };
}

export function relist(car: VehicleRecord, reason: RelistReason): Change {
  if (car.sellingStatus !== 'sold') throw conflict('not_sold', 'Only a sold car can be relisted.');
  const unsold = { soldPriceCents: null, soldAt: null, heldByOfferId: null, feedHash: null };
  const price =
    car.soldPriceCents === null ? '' : ` for ${money(car.soldPriceCents, car.currency)}`;
  return {
    set: { sellingStatus: 'available', listedAt: new Date(), ...unsold, ...pastOffersEnded(car) },
    action: 'vehicle.relisted',
    detail:
      reason === 'bought_back'
        ? `It was bought back. Its sale${price} stands.`
        : `Its sale${price} fell through.`,
    relistReason: reason,
  };
}

interface NamedAuction {
  _id: string;
  title: string;
}

export function enterAuction(car: VehicleRecord, { _id, title }: NamedAuction): Change | null {
  if (car.auctionIds.includes(_id)) return null;
  assertOnTheLot(car);
  return {
    set: { auctionIds: [...car.auctionIds, _id] },
    action: 'vehicle.entered_auction',
    detail: title,
  };
}

export function leaveAuction(car: VehicleRecord, { _id, title }: NamedAuction): Change | null {
  if (!car.auctionIds.includes(_id)) return null;
  const auctionIds = car.auctionIds.filter((id) => id !== _id);
  return { set: { auctionIds }, action: 'vehicle.left_auction', detail: title };
}

export function assertOnTheLot({ archivedBy, sellingStatus }: VehicleRecord): void {
  if (archivedBy) throw conflict('vehicle_archived', 'This car is archived. Restore it first.');
  if (sellingStatus === 'sold')
    throw conflict('vehicle_sold', 'This car is sold. Relist it first.');
}

export function assertNotTakenDown({ takedown }: VehicleRecord, deed: string): void {
  if (!takedown) return;
  throw conflict(
    'vehicle_taken_down',
    `The marketplace operator took this listing down, so the car cannot be ${deed}. Their reason: ${takedown.reason}`,
  );
}

/** For a car that is for sale again after a deletion or a takedown ended its hold. */
export const holdLapsed = ({ heldByOfferId }: VehicleRecord) =>
  heldByOfferId ? { heldByOfferId: null, lapsedOfferId: heldByOfferId } : {};

export const pastOffersEnded = (car: VehicleRecord) => ({ offersFrom: car.lastTicket + 1 });
