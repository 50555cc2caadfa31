import type { VinSpecification } from '@forecourt/contracts';
import { log } from '@forecourt/platform';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { VinDecoder } from '../vin-decoder';

export const VPIC_DATA_PATH = join(__dirname, '../../../../../dist/vin/vpic.sqlite');

const DEFAULTS = {
  dataPath: VPIC_DATA_PATH,
  scriptPath: join(__dirname, 'decoder-thread.js'),
  idleMs: 5 * 60_000,
};

interface Thread {
  worker: Worker;
  idle: NodeJS.Timeout;
  /** Oldest first, as the thread answers. */
  waiting: { resolve(found: VinSpecification): void; reject(reason: unknown): void }[];
}

/** Decodes in a thread that starts when it is needed and gives its memory back when it is not. */
export class OfflineDecoder implements VinDecoder, OnModuleInit, OnApplicationShutdown {
  private readonly options: typeof DEFAULTS;
  private thread?: Thread;

  constructor(options: Partial<typeof DEFAULTS> = {}) {
    this.options = { ...DEFAULTS, ...options };
  }

  get isRunning(): boolean {
    return this.thread !== undefined;
  }

  onModuleInit(): void {
    if (existsSync(this.options.dataPath)) return;
    log.warn('The offline VIN decoder has no data. Run "npm run build" to make it.');
  }

  async onApplicationShutdown(): Promise<void> {
    if (this.thread) await this.stop(this.thread);
  }

  decode(vin: string): Promise<VinSpecification> {
    return new Promise((resolve, reject) => {
      const { worker, waiting } = (this.thread ??= this.start());
      waiting.push({ resolve, reject });
      worker.postMessage(vin);
    });
  }

  private start(): Thread {
    const { scriptPath, dataPath, idleMs } = this.options;
    const stop = (reason?: unknown) => void this.stop(thread, reason);
    const thread: Thread = {
      worker: new Worker(scriptPath, { workerData: dataPath }),
      idle: setTimeout(() => {
        if (thread.waiting.length === 0) stop();
      }, idleMs),
      waiting: [],
    };
    thread.worker
      .on('message', (found: VinSpecification) => {
        thread.idle.refresh();
        thread.waiting.shift()?.resolve(found);
      })
      .on('error', stop)
      .on('exit', () => stop());
    return thread;
  }

  /** @param reason For anyone who is still waiting. The next call starts a new thread. */
  private async stop(
    thread: Thread,
    reason: unknown = new Error('The VIN thread ended'),
  ): Promise<void> {
    if (this.thread === thread) this.thread = undefined;
    clearTimeout(thread.idle);
    for (const caller of thread.waiting.splice(0)) caller.reject(reason);
    await thread.worker.terminate();
  }
}
