import { Queue, Worker, type Processor, type QueueOptions, type WorkerOptions } from 'bullmq';
import type { Redis } from 'ioredis';
import { REDIS_BEHAVIOR, waitAtMost } from '../core';

/** The job of a worker that has died waits this long for another. */
const LOCK_MS = 10_000;
const RETRY_MS = 1000;
const CLOSE_MS = 2000;

/** `connectRedis` logs each outage once, where BullMQ would at every try. */
const ignore = () => undefined;

/** Refuses a job while Redis is down, instead of making a request wait. */
export class FailFastQueue extends Queue {
  constructor(name: string, options: QueueOptions) {
    super(name, { ...options, skipWaitingForReady: true, skipVersionCheck: true });
    this.on('error', ignore);
  }
}

/** Waits for Redis to come back, except when the process is stopping. */
export class PatientWorker extends Worker {
  constructor(name: string, processor: Processor, options: WorkerOptions) {
    const connection = (options.connection as Redis).duplicate(REDIS_BEHAVIOR.patient);
    super(name, processor, {
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
      runRetryDelay: RETRY_MS,
      ...options,
      connection: connection.on('error', ignore),
    });
    this.on('error', ignore);
  }

  override close(): Promise<void> {
    return waitAtMost(CLOSE_MS, super.close(), ignore);
  }
}
