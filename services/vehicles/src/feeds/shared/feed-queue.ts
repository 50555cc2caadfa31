import { InjectQueue } from '@nestjs/bullmq';
import { Injectable } from '@nestjs/common';
import type { Queue } from 'bullmq';
import type { FeedRunRecord } from './run.records';

export const FEED_QUEUE = 'feed-runs';

export interface FeedJob {
  businessId: string;
  runId: string;
}

/** Hands runs to the workers. If Redis is down this throws, and `FeedSweep` adds the job later. */
@Injectable()
export class FeedQueue {
  constructor(@InjectQueue(FEED_QUEUE) private readonly queue: Queue<FeedJob>) {}

  async add(...runs: Pick<FeedRunRecord, '_id' | 'businessId' | 'claims'>[]): Promise<void> {
    await this.queue.addBulk(
      runs.map(({ _id: runId, businessId, claims }) => ({
        name: 'run',
        data: { businessId, runId },
        // One job per claim: adding it twice does nothing, and a dead worker's job blocks nothing.
        opts: { jobId: `${runId}-${claims}` },
      })),
    );
  }

  /** The jobs that no worker has taken yet. */
  countWaiting(): Promise<number> {
    return this.queue.getWaitingCount();
  }
}
