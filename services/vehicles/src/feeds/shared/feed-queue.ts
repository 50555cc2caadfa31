import {
  InternalServer,
  ServiceConfig,
  connectRedis,
  type REDIS_SETTINGS,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Queue } from 'bullmq';
import type { CleanedEnv } from 'envalid';
import type { Redis } from 'ioredis';
import type { FeedRunRecord } from './run.records';

export const FEED_QUEUE = 'feed-runs';

export interface FeedJob {
  businessId: string;
  runId: string;
}

/** Hands runs to the workers. A run's state lives in MongoDB; a job only points at it. */
@Injectable()
export class FeedQueue {
  private readonly redis: Redis;
  private queue?: Queue<FeedJob>;

  constructor(
    private readonly config: ServiceConfig<CleanedEnv<typeof REDIS_SETTINGS>>,
    internal: InternalServer,
  ) {
    this.redis = connectRedis(config.settings.REDIS_URL, 'failFast');
    internal.requireForReadiness('redis', () => this.redis.ping());
  }

  async add(run: Pick<FeedRunRecord, '_id' | 'businessId' | 'claims'>): Promise<void> {
    const { _id: runId, businessId, claims } = run;
    // One job per claim: adding it twice does nothing, and a dead worker's job blocks nothing.
    const jobId = `${runId}-${claims}`;
    const options = { jobId, removeOnComplete: true, removeOnFail: true };
    await this.open().add('run', { businessId, runId }, options);
  }

  /** The jobs that no worker has taken yet. */
  async countWaiting(): Promise<number> {
    return this.open().getWaitingCount();
  }

  private open(): Queue<FeedJob> {
    // BullMQ would wait for Redis without end. The worker's sweep adds a missed job later.
    if (this.redis.status !== 'ready') throw new Error('Redis is not connected');
    const prefix = this.config.settings.DATA_PREFIX;
    this.queue ??= new Queue<FeedJob>(FEED_QUEUE, {
      connection: this.redis,
      prefix,
      skipVersionCheck: true,
    })
      // The connection reports its own outages.
      .on('error', () => undefined);
    return this.queue;
  }
}
