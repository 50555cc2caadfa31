import {
  TEST_EVENT,
  type DealerCaller,
  type OfferChanged,
  type WebhookDelivery,
  type WebhookDeliveryWithBody,
} from '@forecourt/contracts';
import {
  AuditTrail,
  OnEvent,
  Transactions,
  anyOf,
  newId,
  notFound,
  omitUndefined,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { WebhookQueue, newDelivery } from '../core/webhooks/webhook-queue';
import type { DeliveryFilter } from './webhook.inputs';
import { MANUAL_SEND, Deliveries, type DeliveryRecord } from '../core/webhooks/webhook.records';
import { WebhooksService, webhookAuditEvent } from './webhooks.service';

function toDelivery(delivery: DeliveryRecord): WebhookDelivery {
  const { _id: id, webhookId, eventId, type, status, attempts, dueAt, isByHand } = delivery;
  const next = isByHand ? new Date() : dueAt;
  return {
    id,
    webhookId,
    eventId,
    type,
    status,
    attempts,
    nextAttemptAt: next?.toISOString() ?? null,
    createdAt: delivery.createdAt.toISOString(),
  };
}

/** The delivery log, and what a dealer sends by hand. */
@Injectable()
export class DeliveriesService {
  constructor(
    private readonly deliveries: Deliveries,
    private readonly webhooks: WebhooksService,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly queue: WebhookQueue,
  ) {}

  @OnEvent('offerChanged')
  addOfferEvent(event: OfferChanged): Promise<void> {
    return this.queue.addOfferEvent(event);
  }

  async list(
    caller: DealerCaller,
    list: ListQuery<DeliveryFilter>,
  ): Promise<Page<WebhookDelivery>> {
    const { id, webhookId, status } = list.filter;
    const filter = omitUndefined({ _id: anyOf(id), webhookId, status });
    return (await this.deliveries.of(caller).page(filter, list, { body: 0 })).map(toDelivery);
  }

  async get(caller: DealerCaller, deliveryId: string): Promise<WebhookDeliveryWithBody> {
    const delivery = await this.deliveries.of(caller).findOne({ _id: deliveryId });
    if (!delivery) throw notFound('delivery');
    return { ...toDelivery(delivery), body: delivery.body };
  }

  sendTest(caller: DealerCaller, webhookId: string): Promise<WebhookDelivery> {
    return this.transactions.run(async () => {
      await this.recordSending(caller, webhookId, TEST_EVENT);
      const { businessId } = caller;
      const at = new Date().toISOString();
      const test = newDelivery(webhookId, {
        id: newId(),
        businessId,
        type: TEST_EVENT,
        at,
        data: {},
      });
      return toDelivery(
        await this.deliveries.of(caller).insert({ ...test, ...MANUAL_SEND, triesLeft: 1 }),
      );
    });
  }

  /** An extra try, so that pressing it while mending the receiver uses up no retry. */
  resend(caller: DealerCaller, deliveryId: string): Promise<WebhookDelivery> {
    return this.transactions.run(async () => {
      const deliveries = this.deliveries.of(caller);
      const delivery = await deliveries.findOne({ _id: deliveryId });
      if (!delivery) throw notFound('delivery');
      const asked = { ...MANUAL_SEND, triesLeft: delivery.triesLeft + (delivery.isByHand ? 0 : 1) };
      await deliveries.updateMany({ _id: deliveryId }, { $set: asked });
      await this.recordSending(caller, delivery.webhookId, delivery.type);
      return toDelivery({ ...delivery, ...asked });
    });
  }

  private async recordSending(caller: DealerCaller, webhookId: string, type: string) {
    const webhook = await this.webhooks.find(caller, webhookId);
    const detail = `The event ${type}.`;
    await this.audit.record(caller, webhookAuditEvent('webhook.resent', webhook, detail));
  }
}
