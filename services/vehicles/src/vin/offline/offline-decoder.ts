import type { VinSpecification } from '@forecourt/contracts';
import { log } from '@forecourt/platform';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { VinDecoder } from '../vin-decoder';

const DEFAULTS = {
  dataPath: join(__dirname, '../../../../../dist/vin/vpic.sqlite'),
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
    if (this.thread) await this.stop(this.thread, new Error('The service is stopping'));
  }

  decode(vin: string): Promise<VinSpecification> {
    return new Promise((resolve, reject) => {
      const { worker, idle, waiting } = (this.thread ??= this.start());
      idle.refresh();
      waiting.push({ resolve, reject });
      worker.postMessage(vin);
    });
  }

  private start(): Thread {
    const { scriptPath, dataPath, idleMs } = this.options;
    const stop = (reason: unknown) => void this.stop(thread, reason);
    const thread: Thread = {
      worker: new Worker(scriptPath, { workerData: dataPath }),
      idle: setTimeout(() => stop(new Error('The VIN thread is stuck')), idleMs),
      waiting: [],
    };
    thread.worker
      .on('message', (found: VinSpecification) => thread.waiting.shift()?.resolve(found))
      .on('error', stop)
      .on('exit', () => stop(new Error('The VIN thread ended')));
    return thread;
  }

  /** @param reason For anyone who is still waiting. The next call starts a new thread. */
  private async stop(thread: Thread, reason: unknown): Promise<void> {
    if (this.thread === thread) this.thread = undefined;
    clearTimeout(thread.idle);
    for (const caller of thread.waiting.splice(0)) caller.reject(reason);
    await thread.worker.terminate();
  }
}
