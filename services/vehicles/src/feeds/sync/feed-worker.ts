import {
  Poller,
  ServiceConfig,
  Transactions,
  connectRedis,
  inBackground,
  log,
  waitAtMost,
} from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Worker } from 'bullmq';
import { DealershipSummaries } from '../../dealerships/dealership-summaries';
import type { WorkerSettings } from '../../settings';
import { FeedCollections } from '../shared/feed-collections';
import { FEED_QUEUE, FeedQueue, type FeedJob } from '../shared/feed-queue';
import { inMinutes, type Feed } from '../shared/feed.record';
import { RunStarter } from '../shared/run-starter';
import { RunProcessor } from './run-processor';

/** Runs mostly wait for the network, so one slow feed need not hold up the others. */
const RUNS_AT_ONCE = 16;
const SWEEP_MS = 1000;
const SWEEP_BATCH = 500;
/** A job that a worker took and died before claiming holds up its run until this has passed. */
const JOB_LOCK_MS = 10_000;
const CLOSE_MS = 2000;

/** A scheduled run would supersede a preview, so it leaves the dealer this long to decide. */
const PREVIEW_GRACE_MINUTES = 60;
const POSTPONED_MINUTES = 5;

/** Takes runs from the queue, and keeps the queue true to MongoDB, so Redis may be wiped. */
@Injectable()
export class FeedWorker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweep = new Poller('The feed sweep', SWEEP_MS, async () => {
    await this.queueDueFeeds();
    await this.queueDueRuns();
  });
  private worker?: Worker<FeedJob>;

  constructor(
    private readonly config: ServiceConfig<WorkerSettings>,
    private readonly db: FeedCollections,
    private readonly queue: FeedQueue,
    private readonly starter: RunStarter,
    private readonly processor: RunProcessor,
    private readonly dealerships: DealershipSummaries,
    private readonly transactions: Transactions,
  ) {}

  onApplicationBootstrap(): void {
    const { REDIS_URL, DATA_PREFIX } = this.config.settings;
    this.worker = new Worker<FeedJob>(FEED_QUEUE, ({ data }) => this.processor.process(data), {
      connection: connectRedis(REDIS_URL, 'patient'),
      prefix: DATA_PREFIX,
      concurrency: RUNS_AT_ONCE,
      runRetryDelay: SWEEP_MS,
      lockDuration: JOB_LOCK_MS,
      stalledInterval: JOB_LOCK_MS / 2,
    })
      .on('failed', (job, err) => log.error({ err, ...job?.data }, 'A feed run was interrupted'))
      // The connection reports its own outages.
      .on('error', () => undefined);
    this.sweep.start();
  }

  async onModuleDestroy(): Promise<void> {
    // First, or this worker could take the job of a run that it has just handed back.
    const closed = Promise.resolve(this.worker?.close());
    await Promise.all([this.sweep.stop(), this.processor.stop()]);
    // Redis may be away, and the runs have been handed back in MongoDB.
    await waitAtMost(CLOSE_MS, closed, () => undefined);
  }

  private async queueDueFeeds(): Promise<void> {
    const isDue = { nextRunAt: { $lte: new Date() } };
    const due = await this.db.feeds.acrossDealerships.find(isDue).limit(SWEEP_BATCH).lean();
    for (const owner of due) {
      const trading = await this.dealerships.contactIfListed(owner.businessId);
      await inBackground(undefined, () =>
        this.transactions.run(async () => {
          const mustWait = await this.hasFreshPreview(owner);
          const nextRunAt = inMinutes(mustWait ? POSTPONED_MINUTES : owner.intervalMinutes);
          const feed = await this.db.feeds.of(owner).update(isDue, { $set: { nextRunAt } });
          if (feed && trading && !mustWait) await this.starter.sync(feed);
        }),
      );
    }
  }

  private async hasFreshPreview(feed: Feed): Promise<boolean> {
    const createdAt = { $gt: inMinutes(-PREVIEW_GRACE_MINUTES) };
    const reached = [feed, ...feed.routes].map(({ businessId }) => businessId);
    const preview = await this.db.runs.acrossDealerships.exists({
      businessId: { $in: reached },
      source: { $ne: 'group' },
      stopsAtPreview: true,
      finishedAt: null,
      createdAt,
    });
    return preview !== null;
  }

  private async queueDueRuns(): Promise<void> {
    const due = await this.db.runs.acrossDealerships
      .find({ dueAt: { $lte: new Date() } }, { businessId: 1, claims: 1 })
      .sort({ dueAt: 1 })
      .limit(SWEEP_BATCH)
      .lean();
    for (const run of due) await this.queue.add(run);
  }
}
