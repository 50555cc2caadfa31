import type { EventPublisher, DealershipKey } from '@forecourt/platform';
import { hasOfferHistory, type VehicleRecord } from './vehicle.record';

/**
 * Call inside the transaction that makes these changes, each of which raises its car's version.
 * Offers are suspended for just as long as their car is archived by a feed.
 */
export async function publishFeedPresence(
  events: EventPublisher,
  { businessId }: DealershipKey,
  writes: { car: VehicleRecord; changes: Partial<VehicleRecord> }[],
): Promise<void> {
  const cars = writes.flatMap(({ car, changes: { archivedBy = car.archivedBy } }) => {
    const hasLeft = archivedBy === 'feed';
    if (hasLeft === (car.archivedBy === 'feed') || !hasOfferHistory(car)) return [];
    return { vehicleId: car._id, version: car.version + 1, hasLeft };
  });
  if (cars.length > 0) await events.publish('feedPresence', { businessId, cars });
}
