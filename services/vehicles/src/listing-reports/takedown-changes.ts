// What the operator's decisions do to a car, decided without any I/O.
import { holdLapsed, pastOffersEnded, type Change } from '../core/vehicle-changes';
import type { VehicleRecord } from '../core/vehicle.record';

/** Its open offers end as on a deletion, an accepted one too: that buyer has the most to lose. */
export function takeDown(car: VehicleRecord, reason: string): Change | null {
  if (car.takedown) return null;
  const takedown = { reason, at: new Date(), vin: car.vin, wasEnabled: car.enabled };
  const set = { takedown, enabled: false };
  const deed = { action: 'vehicle.taken_down', detail: reason } as const;
  if (car.sellingStatus === 'sold') return { set, ...deed };
  return {
    set: { ...set, sellingStatus: 'available', ...pastOffersEnded(car) },
    ...deed,
    endsOffers: 'deleted',
  };
}

export function reinstate(car: VehicleRecord): Change | null {
  const { takedown, sellingStatus, archivedBy } = car;
  if (!takedown) return null;
  // Like a deleted car, it remembers its last hold only until it is for sale again.
  const freed = sellingStatus === 'available' && archivedBy !== 'dealer' && holdLapsed(car);
  return {
    set: { takedown: null, enabled: takedown.wasEnabled, ...freed },
    action: 'vehicle.reinstated',
  };
}
