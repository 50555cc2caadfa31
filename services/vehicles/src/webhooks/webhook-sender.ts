import { LIMITS } from '@forecourt/contracts';
import {
  BACKLOG_COUNT,
  Poller,
  MetricCollectors,
  fromNow,
  inBackground,
  log,
  waitAtMost,
} from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { setMaxListeners } from 'node:events';
import { nextAttemptAt } from './retry-schedule';
import { GONE, WebhookCaller, type Outcome } from './webhook-caller';
import { Deliveries, Webhooks, type DeliveryRecord } from '../core/webhooks/webhook.records';

const POLL_MS = 500;
const LEASE_MS = (LIMITS.webhooks.seconds + 5) * 1000;
const ATTEMPTS_KEPT = 2 * LIMITS.webhooks.attempts;
const FINISH_MS = 3000;
const INDEX = 'waiting';

/**
 * Works through the due deliveries. Each webhook has a lane of its own, with one request at a
 * time, so a slow receiver is not flooded and holds up no other.
 */
@Injectable()
export class WebhookSender implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly poller = new Poller('Sending webhooks', POLL_MS, () => this.openLanes());
  private readonly lanes = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();
  private isFinishing = false;

  constructor(
    private readonly webhooks: Webhooks,
    private readonly deliveries: Deliveries,
    private readonly caller: WebhookCaller,
    collectors: MetricCollectors,
  ) {
    collectors.addQueue('webhook-deliveries', () => this.countDue());
    setMaxListeners(0, this.stopping.signal);
  }

  onApplicationBootstrap(): void {
    this.poller.start();
  }

  /** Attempts get a moment to finish. One that is cut short is made again when its lease runs out. */
  async onModuleDestroy(): Promise<void> {
    this.isFinishing = true;
    await this.poller.stop();
    const finished = Promise.all(this.lanes.values());
    await waitAtMost<unknown>(FINISH_MS, finished, () => this.stopping.abort());
    await finished;
  }

  private countDue(): Promise<number> {
    return this.deliveries.acrossDealerships.countDocuments(
      { status: 'waiting', dueAt: { $lte: new Date() } },
      { ...BACKLOG_COUNT, hint: INDEX },
    );
  }

  private async openLanes(): Promise<void> {
    const due = await this.deliveries.acrossDealerships
      .aggregate<{ _id: string }>([
        { $match: { status: 'waiting' } },
        // In this shape MongoDB reads one index entry for each webhook, however long its backlog.
        { $sort: { webhookId: 1, dueAt: 1 } },
        { $group: { _id: '$webhookId', dueAt: { $first: '$dueAt' } } },
        { $match: { dueAt: { $lte: new Date() } } },
      ])
      .hint(INDEX);
    for (const { _id: webhookId } of due) {
      if (this.lanes.has(webhookId)) continue;
      const lane = inBackground(undefined, () => this.drain(webhookId))
        .catch((err: unknown) => {
          if (!this.stopping.signal.aborted) log.warn({ err, webhookId }, 'A webhook lane stopped');
        })
        .finally(() => this.lanes.delete(webhookId));
      this.lanes.set(webhookId, lane);
    }
  }

  private async drain(webhookId: string): Promise<void> {
    const { signal } = this.stopping;
    while (!this.isFinishing) {
      const delivery = await this.lease(webhookId);
      if (!delivery) return;
      const webhook = await this.webhooks.of(delivery).findOne({ _id: webhookId });
      if (!webhook) return this.deliveries.of(delivery).deleteMany({ webhookId });

      const outcome = await this.caller.attempt(webhook, delivery, signal);
      // Skipping a delivery says nothing of the receiver.
      if (webhook.enabled || delivery.isByHand) await this.noteHealth(delivery, outcome);
      await this.settle(delivery, outcome);
    }
  }

  private lease(webhookId: string): Promise<DeliveryRecord | null> {
    return this.deliveries.acrossDealerships
      .findOneAndUpdate(
        { webhookId, status: 'waiting', dueAt: { $lte: new Date() } },
        { $set: { dueAt: fromNow(LEASE_MS) } },
        { sort: { dueAt: 1, _id: 1 }, hint: INDEX, returnDocument: 'after' },
      )
      .lean();
  }

  private async settle(delivery: DeliveryRecord, outcome: Outcome): Promise<void> {
    const { isFinal, retryAfterMs, ...attempt } = outcome;
    const triesLeft = isFinal ? 0 : delivery.triesLeft - 1;
    const dueAt = nextAttemptAt(triesLeft, retryAfterMs);
    const ending = attempt.error ? 'failed' : 'delivered';
    const logged = { $push: { attempts: { $each: [attempt], $slice: -ATTEMPTS_KEPT } } };
    const next = { status: dueAt ? 'waiting' : ending, dueAt, triesLeft, isByHand: false } as const;

    const deliveries = this.deliveries.of(delivery);
    const stillOurs = { _id: delivery._id, dueAt: delivery.dueAt };
    const settled = await deliveries.update(stillOurs, { ...logged, $set: next });
    // It was resent meanwhile, and that attempt has the last word.
    if (!settled) await deliveries.updateMany({ _id: delivery._id }, logged);
  }

  private noteHealth(delivery: DeliveryRecord, { error, httpStatus }: Outcome): Promise<void> {
    const $set = {
      lastError: error,
      ...(!error && { lastDeliveredAt: new Date() }),
      ...(httpStatus === GONE && { enabled: false }),
    };
    return this.webhooks.of(delivery).updateMany({ _id: delivery.webhookId }, { $set });
  }
}
