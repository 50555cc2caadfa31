// What the operator's decisions do to a vehicle, decided without any I/O.
import { holdLapsed, pastOffersEnded, type Change } from '../core/vehicle-changes';
import type { VehicleRecord } from '../core/vehicle.record';

/** Its open offers end as on a deletion, an accepted one too: that buyer has the most to lose. */
export function takeDown(vehicle: VehicleRecord, reason: string): Change | null {
  if (vehicle.takedown) return null;
  const takedown = { reason, at: new Date(), vin: vehicle.vin, wasEnabled: vehicle.enabled };
  const set = { takedown, enabled: false };
  const auditEvent = { action: 'vehicle.taken_down', detail: reason } as const;
  if (vehicle.sellingStatus === 'sold') return { set, ...auditEvent };
  return {
    set: { ...set, sellingStatus: 'available', ...pastOffersEnded(vehicle) },
    ...auditEvent,
    endsOffers: 'deleted',
  };
}

export function reinstate(vehicle: VehicleRecord): Change | null {
  const { takedown, sellingStatus, archivedBy } = vehicle;
  if (!takedown) return null;
  // Like a deleted vehicle, it remembers its last hold only until it is for sale again.
  const freed = sellingStatus === 'available' && archivedBy !== 'dealer' && holdLapsed(vehicle);
  return {
    set: { takedown: null, enabled: takedown.wasEnabled, ...freed },
    action: 'vehicle.reinstated',
  };
}
