import { BACKLOG_COUNT, MetricCollectors, Scheduled } from '@forecourt/platform';
import { InjectQueue } from '@nestjs/bullmq';
import { Injectable } from '@nestjs/common';
import type { Queue } from 'bullmq';
import { Deliveries } from '../core/webhooks/webhook.records';
import { WAITING_INDEX, WEBHOOK_QUEUE, type WebhookJob } from './webhook.processor';

const SWEEP_MS = 500;

@Injectable()
export class WebhookSweep {
  constructor(
    @InjectQueue(WEBHOOK_QUEUE) private readonly queue: Queue<WebhookJob>,
    private readonly deliveries: Deliveries,
    collectors: MetricCollectors,
  ) {
    collectors.addQueue(WEBHOOK_QUEUE, () =>
      deliveries.acrossDealerships.countDocuments(
        { status: 'waiting', dueAt: { $lte: new Date() } },
        { ...BACKLOG_COUNT, hint: WAITING_INDEX },
      ),
    );
  }

  /** A job has its webhook's id, so a webhook has one job however many workers there are. */
  @Scheduled(SWEEP_MS)
  async queueDueWebhooks(): Promise<void> {
    const due = await this.deliveries.acrossDealerships
      .aggregate<{ _id: string }>([
        { $match: { status: 'waiting' } },
        // In this shape MongoDB reads one index entry for each webhook, however long its backlog.
        { $sort: { webhookId: 1, dueAt: 1 } },
        { $group: { _id: '$webhookId', dueAt: { $first: '$dueAt' } } },
        { $match: { dueAt: { $lte: new Date() } } },
      ])
      .hint(WAITING_INDEX);
    await this.queue.addBulk(
      due.map(({ _id }) => ({
        name: 'send',
        data: { webhookId: _id },
        opts: { jobId: `webhook-${_id}` },
      })),
    );
  }
}
