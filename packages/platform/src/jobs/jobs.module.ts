import { BullModule } from '@nestjs/bullmq';
import { Module, type DynamicModule } from '@nestjs/common';
import type { CleanedEnv } from 'envalid';
import { once } from 'node:events';
import { connectRedis, type REDIS_SETTINGS } from '../core';
import { InternalServer } from '../internal/internal-server';
import { ServiceConfig } from '../service-config';
import { FailFastQueue, PatientWorker } from './bullmq-classes';
import { scheduledJobs } from './scheduled';

const CONNECT_MS = 1000;

BullModule.queueClass = FailFastQueue;
BullModule.workerClass = PatientWorker;

interface JobsOptions {
  /** The queue of this process's `@Scheduled` methods, if it has any. */
  scheduleQueue?: string;
  /** Whether the process is unready while Redis is down. */
  requireRedis?: boolean;
}

/** Connects `@nestjs/bullmq`. A feature then registers its own queue with `BullModule.registerQueue`. */
@Module({})
export class JobsModule {
  static forRoot({ scheduleQueue, requireRedis }: JobsOptions): DynamicModule {
    const connection = BullModule.forRootAsync({
      inject: [ServiceConfig, InternalServer],
      async useFactory(
        { settings }: ServiceConfig<CleanedEnv<typeof REDIS_SETTINGS>>,
        internal: InternalServer,
      ) {
        const redis = connectRedis(settings.REDIS_URL, 'failFast');
        if (requireRedis) internal.requireForReadiness('redis', () => redis.ping());
        // The process starts without Redis too.
        const signal = AbortSignal.timeout(CONNECT_MS);
        await once(redis, 'ready', { signal }).catch(() => undefined);
        return {
          connection: redis,
          prefix: settings.DATA_PREFIX,
          // MongoDB holds the outcome, and a job's id must be free for its record's next job.
          defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        };
      },
    });
    if (!scheduleQueue) return { module: JobsModule, imports: [connection] };
    return {
      module: JobsModule,
      imports: [connection, BullModule.registerQueue({ name: scheduleQueue })],
      providers: [scheduledJobs(scheduleQueue)],
    };
  }
}
