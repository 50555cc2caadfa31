import { WorkerHost } from '@nestjs/bullmq';
import type { OnModuleDestroy } from '@nestjs/common';
import type { Job } from 'bullmq';
import { inBackground } from '../core';

export interface JobData {
  /** The request that caused the job, for the log. */
  requestId?: string | null;
}

/**
 * The base of every `@Processor`. A job only points at a MongoDB record that says what is to be
 * done, so that the job can be added again after Redis has lost it.
 */
export abstract class JobProcessor<Data extends object>
  extends WorkerHost
  implements OnModuleDestroy
{
  private readonly stopping = new AbortController();

  /** Long work should hand its record back once `stopping` is aborted. */
  protected abstract handle(job: Job<Data>, stopping: AbortSignal): Promise<unknown>;

  async process(job: Job<Data & JobData>): Promise<void> {
    const requestId = job.data.requestId ?? undefined;
    await inBackground(requestId, () => this.handle(job as Job<Data>, this.stopping.signal));
  }

  /** `BackgroundWork` waits for the jobs under way, before the database closes. */
  onModuleDestroy(): void {
    // First, or this worker could take the job of a record that it has just handed back.
    void this.worker.close();
    this.stopping.abort();
  }
}
