import { LIMITS } from '@forecourt/contracts';
import { JobProcessor, Lease } from '@forecourt/platform';
import { Processor } from '@nestjs/bullmq';
import type { Job } from 'bullmq';
import { setMaxListeners } from 'node:events';
import { Deliveries, Webhooks, type DeliveryRecord } from '../core/webhooks/webhook.records';
import { nextAttemptAt } from './retry-schedule';
import { GONE, WebhookCaller, type Outcome } from './webhook-caller';

export const WEBHOOK_QUEUE = 'webhook-deliveries';
export const WAITING_INDEX = 'waiting';

export interface WebhookJob {
  webhookId: string;
}

/** A job only waits for its receiver, so this is high enough that slow ones hold up no other. */
const WEBHOOKS_AT_ONCE = 1000;
/** Longer than an attempt can last, so the lease needs no renewal. */
const LEASE_MS = (LIMITS.webhooks.seconds + 5) * 1000;
const ATTEMPTS_KEPT = 2 * LIMITS.webhooks.attempts;
const SHUTDOWN_GRACE_MS = 3000;

/** Sends one webhook's due deliveries, oldest first and one at a time. */
@Processor(WEBHOOK_QUEUE, { concurrency: WEBHOOKS_AT_ONCE })
export class WebhookProcessor extends JobProcessor<WebhookJob> {
  private readonly graceOver = new AbortController();

  constructor(
    private readonly webhooks: Webhooks,
    private readonly deliveries: Deliveries,
    private readonly caller: WebhookCaller,
  ) {
    super();
    setMaxListeners(0, this.graceOver.signal);
  }

  /** Attempts get a moment to finish. One that is cut short is repeated when its lease runs out. */
  override onModuleDestroy(): void {
    super.onModuleDestroy();
    setTimeout(() => this.graceOver.abort(), SHUTDOWN_GRACE_MS);
  }

  protected async handle({ data: { webhookId } }: Job<WebhookJob>, stopping: AbortSignal) {
    while (!stopping.aborted) {
      const lease = await Lease.take<DeliveryRecord>(
        { store: this.deliveries.acrossDealerships, field: 'dueAt', ms: LEASE_MS },
        { webhookId, status: 'waiting', dueAt: { $lte: new Date() } },
        { sort: { dueAt: 1, _id: 1 }, hint: WAITING_INDEX },
      );
      if (!lease) return;
      const delivery = lease.record;
      const webhook = await this.webhooks.of(delivery).findOne({ _id: webhookId });
      if (!webhook) return this.deliveries.of(delivery).deleteMany({ webhookId });

      const outcome = await this.caller.attempt(webhook, delivery, this.graceOver.signal);
      // Skipping a delivery says nothing of the receiver.
      if (webhook.enabled || delivery.isByHand) await this.recordHealth(delivery, outcome);
      await this.recordAttempt(lease, outcome);
    }
  }

  private async recordAttempt(lease: Lease<DeliveryRecord>, outcome: Outcome): Promise<void> {
    const delivery = lease.record;
    const { isFinal, retryAfterMs, ...attempt } = outcome;
    const triesLeft = isFinal ? 0 : delivery.triesLeft - 1;
    const dueAt = nextAttemptAt(triesLeft, retryAfterMs);
    const ending = attempt.error ? 'failed' : 'delivered';
    const logged = { $push: { attempts: { $each: [attempt], $slice: -ATTEMPTS_KEPT } } };
    const next = { status: dueAt ? 'waiting' : ending, dueAt, triesLeft, isByHand: false } as const;

    const deliveries = this.deliveries.of(delivery);
    const settled = await deliveries.update(lease.filter, { ...logged, $set: next });
    // It was resent meanwhile, and that attempt decides what happens next.
    if (!settled) await deliveries.updateMany({ _id: delivery._id }, logged);
  }

  private recordHealth(delivery: DeliveryRecord, { error, httpStatus }: Outcome): Promise<void> {
    const $set = {
      lastError: error,
      ...(!error && { lastDeliveredAt: new Date() }),
      ...(httpStatus === GONE && { enabled: false }),
    };
    return this.webhooks.of(delivery).updateMany({ _id: delivery.webhookId }, { $set });
  }
}
