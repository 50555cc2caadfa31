import type { Caller, DealerCaller, Side } from '@forecourt/contracts';
import { refusalFor } from '@forecourt/platform';

/** Whom an offer concerns. */
export interface Parties {
  businessId: string;
  vehicleId: string;
  buyerId: string;
}

export const room = {
  session: (id: string) => `session:${id}`,
  dealership: (id: string) => `dealership:${id}`,
  inbox: (businessId: string) => `inbox:${businessId}`,
  vehicle: (businessId: string, id: string) => `vehicle:${businessId}:${id}`,
  buyer: (id: string) => `buyer:${id}`,
};

export function roomsOfSide({ businessId, vehicleId, buyerId }: Parties, side: Side): string[] {
  if (side === 'buyer') return [room.buyer(buyerId)];
  return [room.dealership(businessId), room.vehicle(businessId, vehicleId)];
}

export function audienceOf(parties: Parties): string[] {
  return [...roomsOfSide(parties, 'business'), ...roomsOfSide(parties, 'buyer')];
}

/** A dealer hears of offers on the same terms as they may read them. */
export function readsOffers(caller: DealerCaller): boolean {
  return !refusalFor(caller, { who: 'dealer', permission: 'offers', evenWhenGated: false });
}

export function roomsFor(caller: Caller): string[] {
  const own = room.session(caller.sessionId);
  if (caller.kind === 'buyer') return [own, room.buyer(caller.buyerId)];
  if (caller.kind !== 'dealer' || !readsOffers(caller)) return [own];
  const { businessId, delegate } = caller;
  if (delegate?.vehicleId) return [own, room.vehicle(businessId, delegate.vehicleId)];
  return [own, room.dealership(businessId), room.inbox(businessId)];
}
