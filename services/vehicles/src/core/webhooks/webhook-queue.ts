import {
  DAY_MS,
  LIMITS,
  type OfferChanged,
  type VehicleEventData,
  type VehicleEventType,
  type WebhookDelivery,
  type WebhookEventType,
} from '@forecourt/contracts';
import { fromNow, isDuplicateKey, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Deliveries, Webhooks, DeliveryRecord, WebhookRecord } from './webhook.records';

export interface WebhookEvent {
  id: string;
  businessId: string;
  type: WebhookDelivery['type'];
  at: string;
  data: object;
}

export type VehicleEvent = VehicleEventData['vehicles'][number] & { type: VehicleEventType };

type Subscriber = Pick<WebhookRecord, '_id' | 'events' | 'createdAt'>;

export function newDelivery(webhookId: string, event: WebhookEvent): DeliveryRecord {
  const { id, businessId, type, at, data } = event;
  const now = new Date();
  return {
    _id: newId(),
    businessId,
    webhookId,
    eventId: id,
    type,
    body: JSON.stringify({ id, type, timestamp: at, data: { businessId, ...data } }),
    status: 'waiting',
    dueAt: now,
    triesLeft: LIMITS.webhooks.attempts,
    isByHand: false,
    attempts: [],
    createdAt: now,
    expiresAt: fromNow(LIMITS.webhooks.logDays * DAY_MS),
  };
}

/**
 * The webhooks' own outbox. The shared one retries within seconds for ever, forgets what it has
 * delivered, and lets one slow receiver hold up its whole channel.
 */
@Injectable()
export class WebhookQueue {
  constructor(
    private readonly webhooks: Webhooks,
    private readonly deliveries: Deliveries,
  ) {}

  /**
   * Call inside the transaction that makes the change. Vehicles that change together share one
   * event of each type, however many they are.
   */
  async addVehicleEvents(
    businessId: string,
    cause: VehicleEventData['cause'],
    events: VehicleEvent[],
  ): Promise<void> {
    if (events.length === 0) return;
    const subscribers = await this.subscribersAt(businessId);
    if (subscribers.length === 0) return;

    const at = new Date().toISOString();
    for (const type of new Set(events.map((event) => event.type))) {
      const vehicles = events
        .filter((event) => event.type === type)
        .map(({ id, vin, version }) => ({ id, vin, version }));
      await this.add(subscribers, { id: newId(), businessId, type, at, data: { cause, vehicles } });
    }
  }

  /** The event may come twice, or so late that a webhook has been added since. */
  async addOfferEvent(event: OfferChanged): Promise<void> {
    for (const subscriber of await this.subscribersAt(event.businessId)) {
      if (subscriber.createdAt > new Date(event.at)) continue;
      await this.add([subscriber], event).catch((error: unknown) => {
        if (!isDuplicateKey(error)) throw error;
      });
    }
  }

  /** This read of an index is all that a dealership without webhooks pays. */
  private subscribersAt(businessId: string): Promise<Subscriber[]> {
    return this.webhooks
      .of({ businessId })
      .find({ enabled: true }, { select: { events: 1, createdAt: 1 } });
  }

  private add(subscribers: Subscriber[], event: WebhookEvent & { type: WebhookEventType }) {
    const wanting = subscribers.filter(({ events }) => events.includes(event.type));
    return this.deliveries.of(event).insertMany(wanting.map(({ _id }) => newDelivery(_id, event)));
  }
}
