import { InjectQueue, Processor } from '@nestjs/bullmq';
import { SetMetadata } from '@nestjs/common';
import type { Job, Queue } from 'bullmq';
import { log, type Task } from '../core';
import { DecoratedMethods, type DecoratedMethod, type DecoratorOf } from '../decorated-methods';
import { ServiceConfig } from '../service-config';
import { Every } from '../timers';
import { JobProcessor } from './job-processor';

const SCHEDULED = Symbol('Scheduled');
const RESTORE_MS = 2000;
/** A rare sweep that has failed, say because another service was still starting, waits no longer. */
const RETRY_MS = 10_000;

/** A fixed interval, or one that a setting gives. */
type Interval = number | ((config: never) => number);

/**
 * Runs a method at start and then at this interval, as a BullMQ job that one replica takes. It must
 * find its work in MongoDB, and bear a second run at the same time in another replica.
 */
export const Scheduled = (intervalMs: Interval): DecoratorOf<Task> =>
  SetMetadata(SCHEDULED, intervalMs);

/** The provider that runs a process's `@Scheduled` methods from the queue of this name. */
export function scheduledJobs(queueName: string) {
  // The concurrency is more than any process has sweeps, so that a slow one holds up no other.
  @Processor(queueName, { concurrency: 32 })
  class ScheduledJobs extends JobProcessor<object> {
    private found?: DecoratedMethod<Interval>[];
    private readonly failing = new Set<string>();
    private isStarting = true;

    constructor(
      @InjectQueue(queueName) private readonly queue: Queue,
      private readonly methods: DecoratedMethods,
      private readonly config: ServiceConfig,
    ) {
      super();
    }

    private get sweeps() {
      return (this.found ??= this.methods.with<Interval>(SCHEDULED));
    }

    /** Redis may have been wiped. */
    @Every(RESTORE_MS)
    async restoreSchedules(): Promise<void> {
      const existing = await this.queue.getJobSchedulers();
      for (const { name, metadata: interval } of this.sweeps) {
        const every = typeof interval === 'number' ? interval : interval(this.config as never);
        const opts = {
          attempts: Math.ceil(every / RETRY_MS),
          backoff: { type: 'fixed', delay: RETRY_MS },
        };
        const isScheduled = existing.some((other) => other.key === name && other.every === every);
        if (!isScheduled) await this.queue.upsertJobScheduler(name, { every }, { opts });
        else if (this.isStarting) await this.queue.add(name, {}, opts);
      }
      this.isStarting = false;
    }

    protected async handle({ name }: Job, stopping: AbortSignal): Promise<void> {
      const sweep = this.sweeps.find((candidate) => candidate.name === name);
      // Another release scheduled it. If that one still runs, it puts the schedule back.
      if (!sweep) {
        await this.queue.removeJobScheduler(name);
        return;
      }
      await sweep.call(stopping);
      if (this.failing.delete(name)) log.info(`${name} works again`);
    }

    protected override keyOf({ name }: Job): string {
      return name;
    }

    protected override logFailure({ name }: Job, err: unknown): void {
      if (!this.failing.has(name)) log.warn({ err }, `${name} is failing and will keep trying`);
      this.failing.add(name);
    }
  }
  return ScheduledJobs;
}
