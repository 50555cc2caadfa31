import type { VehicleEventData, VehicleEventType } from '@forecourt/contracts';
import { newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { VehicleRecord } from './vehicle.record';
import { WebhookQueue } from './webhooks/webhook-queue';

type Cause = VehicleEventData['cause'];
type Car = Pick<VehicleRecord, '_id' | 'vin' | 'version'>;

/** A car as it was read, and what was set on it along with a new version. Null dropped it. */
export interface VehicleChange {
  car: VehicleRecord;
  set: Partial<VehicleRecord> | null;
}

export interface VehicleNews {
  type: VehicleEventType;
  car: Car;
}

function typeOf({ car, set }: VehicleChange): VehicleEventType {
  if (!set || (set.businessId && set.businessId !== car.businessId)) return 'vehicle.deleted';
  if (set.archivedBy) return 'vehicle.deleted';
  if (set.archivedBy === null && car.archivedBy) return 'vehicle.created';
  if (set.sellingStatus === 'sold' && car.sellingStatus !== 'sold') return 'vehicle.sold';
  // A receiver that goes by version would take an update as the car's return.
  return car.archivedBy ? 'vehicle.deleted' : 'vehicle.updated';
}

export function newsOf(change: VehicleChange): VehicleNews {
  const { car, set } = change;
  const vin = set?.vin === undefined ? car.vin : set.vin;
  return { type: typeOf(change), car: { _id: car._id, vin, version: car.version + 1 } };
}

export const asCreated = (car: Car): VehicleNews => ({ type: 'vehicle.created', car });

/** Tells webhooks of cars that changed. Call inside the transaction that changes them. */
@Injectable()
export class VehicleEvents {
  constructor(private readonly queue: WebhookQueue) {}

  /** Cars that change together share one event of each type, however many they are. */
  async announce(
    { businessId }: { businessId: string },
    cause: Cause,
    news: VehicleNews[],
  ): Promise<void> {
    if (news.length === 0) return;
    const subscribers = await this.queue.subscribersAt(businessId);
    if (subscribers.length === 0) return;

    const at = new Date().toISOString();
    for (const type of new Set(news.map((item) => item.type))) {
      const vehicles = news
        .filter((item) => item.type === type)
        .map(({ car: { _id, vin, version } }) => ({ id: _id, vin, version }));
      const data: VehicleEventData = { cause, vehicles };
      await this.queue.add(subscribers, { id: newId(), businessId, type, at, data });
    }
  }

  /** A car that moves is deleted for one dealership, and created for the other. */
  async announceChanges(
    owner: { businessId: string },
    cause: Cause,
    changes: VehicleChange[],
  ): Promise<void> {
    await this.announce(owner, cause, changes.map(newsOf));
    for (const change of changes) {
      const businessId = change.set?.businessId ?? owner.businessId;
      if (businessId === owner.businessId) continue;
      await this.announce({ businessId }, cause, [asCreated(newsOf(change).car)]);
    }
  }
}
