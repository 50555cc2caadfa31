import type { VinSpecification } from '@forecourt/contracts';
import { log } from '@forecourt/platform';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { fork, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { VinDecoder } from '../vin-decoder';
import type { DecoderMessage } from './decoder-process';

export const VPIC_DATA_PATH = join(__dirname, '../../../../../dist/vin/vpic.sqlite');

const DEFAULTS = {
  dataPath: VPIC_DATA_PATH,
  scriptPath: join(__dirname, 'decoder-process.js'),
  idleMs: 5 * 60_000,
};

interface Run {
  child: ChildProcess;
  idle: NodeJS.Timeout;
  /** Oldest first, as the child answers. */
  waiting: { resolve(found: VinSpecification): void; reject(reason: Error): void }[];
}

/**
 * Decodes in a child process that runs only while it is in use. A worker thread would not do: the
 * allocator keeps its memory after it has stopped.
 */
export class OfflineDecoder implements VinDecoder, OnModuleInit, OnApplicationShutdown {
  private readonly options: typeof DEFAULTS;
  private run?: Run;

  constructor(options: Partial<typeof DEFAULTS> = {}) {
    this.options = { ...DEFAULTS, ...options };
  }

  get pid(): number | undefined {
    return this.run?.child.pid;
  }

  onModuleInit(): void {
    if (existsSync(this.options.dataPath)) return;
    log.warn('The offline VIN decoder has no data. Run "npm run build" to make it.');
  }

  onApplicationShutdown(): void {
    if (this.run) this.stop(this.run);
  }

  decode(vin: string): Promise<VinSpecification> {
    return new Promise((resolve, reject) => {
      const { child, waiting } = (this.run ??= this.start());
      waiting.push({ resolve, reject });
      child.send(vin);
    });
  }

  private start(): Run {
    const { scriptPath, dataPath, idleMs } = this.options;
    const run: Run = {
      child: fork(scriptPath, [dataPath], {
        execArgv: [],
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      }),
      idle: setTimeout(() => {
        if (run.waiting.length === 0) this.stop(run);
      }, idleMs),
      waiting: [],
    };
    run.child
      .on('message', (message: DecoderMessage) => {
        run.idle.refresh();
        if ('fatal' in message) this.stop(run, new Error(message.fatal));
        else run.waiting.shift()?.resolve(message.found);
      })
      .on('error', (error) => this.stop(run, error))
      .on('exit', (code, signal) => {
        this.stop(run, new Error(`The VIN decoder ended with ${String(signal ?? code)}`));
      });
    return run;
  }

  /** @param reason For anyone who is still waiting. The next call starts a new child. */
  private stop(run: Run, reason = new Error('The VIN decoder was stopped')): void {
    if (this.run === run) this.run = undefined;
    clearTimeout(run.idle);
    for (const caller of run.waiting.splice(0)) caller.reject(reason);
    run.child.kill('SIGKILL');
  }
}
