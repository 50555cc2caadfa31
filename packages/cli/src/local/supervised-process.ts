import { StartupError } from '@forecourt/platform/core';
import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';

export interface Launch {
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
}

const RESTART_MS = 500;
const READY_POLL_MS = 100;
const READY_WITHIN_MS = 120_000;
const STOP_WITHIN_MS = 15_000;

/** A child that is started again when it dies, and that never outlives this process. */
export class SupervisedProcess {
  private child?: ChildProcess;
  private exited = Promise.resolve();
  private restart?: NodeJS.Timeout;
  private exits = 0;
  private isReady = () => Promise.resolve(false);
  private state: 'starting' | 'running' | 'stopping' = 'starting';

  constructor(
    readonly name: string,
    private readonly launch: Launch,
    private readonly logPath: string,
    private readonly onSpawn: () => void,
  ) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /**
   * @param isReady The same as last time, when it is started again after a `stop`.
   * @param tries How often it may exit before that counts as failing to start.
   */
  async start(isReady = this.isReady, tries = 1): Promise<void> {
    this.isReady = isReady;
    this.state = 'starting';
    this.exits = 0;
    writeFileSync(this.logPath, '');
    this.spawn();
    const giveUpAt = Date.now() + READY_WITHIN_MS;
    while (!(await isReady())) {
      if (this.exits >= tries || Date.now() > giveUpAt) {
        throw new StartupError(`${this.name} did not start. ${this.lastWords()}`);
      }
      await delay(READY_POLL_MS);
    }
    if (!this.isStopping) this.state = 'running';
  }

  async stop(): Promise<void> {
    this.state = 'stopping';
    clearTimeout(this.restart);
    // SIGTERM would have a process wait for its clients to move to another replica.
    this.child?.kill('SIGINT');
    const force = setTimeout(() => this.child?.kill('SIGKILL'), STOP_WITHIN_MS);
    await this.exited;
    clearTimeout(force);
  }

  private get isStopping(): boolean {
    return this.state === 'stopping';
  }

  private spawn(): void {
    const { command, args, env } = this.launch;
    const log = openSync(this.logPath, 'a');
    // In its own process group, so that Ctrl-C reaches only us and we stop things in order.
    const child = spawn(command, args, { env, detached: true, stdio: ['ignore', log, log] });
    closeSync(log);
    this.child = child;
    const lifeline = child.pid === undefined ? undefined : tieToThisProcess(child.pid);

    this.exited = new Promise((resolve) => {
      child.once('error', (error) => writeFileSync(this.logPath, error.message, { flag: 'a' }));
      child.once('close', () => {
        lifeline?.kill('SIGKILL');
        this.exits += 1;
        resolve();
        if (this.isStopping) return;
        if (this.state === 'running') {
          console.error(`${this.name} stopped and is being started again. See ${this.logPath}`);
        }
        this.restart = setTimeout(() => this.spawn(), RESTART_MS);
      });
    });
    this.onSpawn();
  }

  /** Our processes end with a fatal entry that says what to do. */
  private lastWords(): string {
    const fatal = /"level":"fatal".*"msg":(".*")\}$/m.exec(readFileSync(this.logPath, 'utf8'));
    return fatal?.[1] ? (JSON.parse(fatal[1]) as string) : `Its log is ${this.logPath}`;
  }
}

/** The shell's input closes when this process ends, even by SIGKILL, and it then ends the child. */
function tieToThisProcess(pid: number): ChildProcess {
  return spawn('/bin/sh', ['-c', `read -r _; kill ${pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
}
