import { WorkerHost } from '@nestjs/bullmq';
import type { OnModuleDestroy } from '@nestjs/common';
import type { Job } from 'bullmq';
import { setMaxListeners } from 'node:events';
import { inBackground, log } from '../core';

/**
 * The base of every `@Processor`. A job only points at a MongoDB record that says what is to be
 * done, so that the job can be added again after Redis has lost it.
 */
export abstract class JobProcessor<Data extends object>
  extends WorkerHost
  implements OnModuleDestroy
{
  private readonly stopping = new AbortController();
  private readonly running = new Set<string | undefined>();

  constructor() {
    super();
    setMaxListeners(0, this.stopping.signal);
  }

  /** Long work should hand its record back once `stopping` is aborted. */
  protected abstract handle(job: Job<Data>, stopping: AbortSignal): Promise<unknown>;

  /** A job is dropped while this process runs one with the same key, as after a wipe of Redis. */
  protected keyOf(job: Job<Data>): string | undefined {
    return job.id;
  }

  protected logFailure({ queueName, id }: Job<Data>, err: unknown): void {
    log.error({ err, queue: queueName, jobId: id }, 'A job failed');
  }

  async process(job: Job<Data>): Promise<void> {
    const { signal } = this.stopping;
    const key = this.keyOf(job);
    if (signal.aborted || this.running.has(key)) return;
    this.running.add(key);
    await inBackground(undefined, async () => {
      try {
        await this.handle(job, signal);
      } catch (error) {
        if (!signal.aborted) this.logFailure(job, error);
        throw error;
      } finally {
        this.running.delete(key);
      }
    });
  }

  /** `BackgroundWork` waits for the jobs under way, before the database closes. */
  onModuleDestroy(): void {
    // First, or this worker could take the job of a record that it has just handed back.
    void this.worker.close();
    this.stopping.abort();
  }
}
