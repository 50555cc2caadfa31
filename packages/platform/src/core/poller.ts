import { log } from './logger';

/** Repeats a task until stopped, never overlapping itself. An outage is logged once. */
export class Poller {
  private timer?: NodeJS.Timeout;
  private current?: Promise<void>;
  private stopped = false;
  private failing = false;

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly task: () => Promise<void>,
  ) {}

  start(): void {
    this.current = this.runOnce().then(() => {
      if (!this.stopped) this.timer = setTimeout(() => this.start(), this.intervalMs);
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.current;
  }

  private async runOnce(): Promise<void> {
    try {
      await this.task();
      if (this.failing) log.info(`${this.name} works again`);
      this.failing = false;
    } catch (err) {
      if (!this.failing) log.warn({ err }, `${this.name} is failing and will keep trying`);
      this.failing = true;
    }
  }
}
