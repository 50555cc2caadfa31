import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { eventually } from '../../support/eventually';

const running = new Set();

/** A child that runs only when told to, so that a test decides how long an outage lasts. */
export class Program {
  /** @param launch Answers `{command, args, env}`. */
  constructor(
    readonly logPath,
    readonly launch,
    readonly isUp,
  ) {}

  get isRunning() {
    return running.has(this);
  }

  async start() {
    const { command, args, env } = this.launch();
    const log = openSync(this.logPath, 'a');
    this.child = spawn(command, args, { env, stdio: ['ignore', log, log] });
    closeSync(log);
    running.add(this);
    this.exited = once(this.child, 'exit').finally(() => running.delete(this));
    await eventually(() => !this.isRunning || this.isUp(), { withinMs: 120_000, everyMs: 200 });
    if (!this.isRunning) throw new Error(`It did not start. Its log is ${this.logPath}`);
  }

  /** Answers the exit code, which is null if the signal itself ended it. */
  async stop(signal) {
    this.child.kill(signal);
    return (await this.exited)[0];
  }

  static async killAll() {
    await Promise.all([...running].map((program) => program.stop('SIGKILL')));
  }
}
