import {
  DAY_MS,
  LIMITS,
  type OfferChanged,
  type WebhookDelivery,
  type WebhookEventType,
} from '@forecourt/contracts';
import { fromNow, isDuplicateKey, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Deliveries, Webhooks, type DeliveryRecord, type WebhookRecord } from './webhook.records';

export interface WebhookEvent {
  id: string;
  businessId: string;
  type: WebhookDelivery['type'];
  at: string;
  data: object;
}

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

  /** This read of an index is all that a dealership without webhooks pays. */
  subscribersAt(businessId: string): Promise<Subscriber[]> {
    return this.webhooks
      .of({ businessId })
      .find({ enabled: true }, { select: { events: 1, createdAt: 1 } });
  }

  /** Call inside the transaction that makes the change. */
  add(subscribers: Subscriber[], event: WebhookEvent & { type: WebhookEventType }): Promise<void> {
    const wanting = subscribers.filter(({ events }) => events.includes(event.type));
    return this.deliveries.of(event).insertMany(wanting.map(({ _id }) => newDelivery(_id, event)));
  }

  /** The event may come twice, or late, when a webhook is there that is younger than it. */
  async addOfferEvent(event: OfferChanged): Promise<void> {
    for (const subscriber of await this.subscribersAt(event.businessId)) {
      if (subscriber.createdAt > new Date(event.at)) continue;
      await this.add([subscriber], event).catch((error: unknown) => {
        if (!isDuplicateKey(error)) throw error;
      });
    }
  }
}
