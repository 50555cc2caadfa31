import { log } from './logger';

/** Repeats a task until stopped, never overlapping itself. An outage is logged once. */
export class Poller {
  private timer?: NodeJS.Timeout;
  private current?: Promise<void>;
  private readonly stopping = new AbortController();
  private failing = false;

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    /** One that works through a backlog should return early once `stopping` is aborted. */
    private readonly task: (stopping: AbortSignal) => Promise<void>,
  ) {}

  start(): void {
    this.current = this.runOnce().then(() => {
      if (this.stopping.signal.aborted) return;
      this.timer = setTimeout(() => this.start(), this.intervalMs);
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    clearTimeout(this.timer);
    await this.current;
  }

  private async runOnce(): Promise<void> {
    try {
      await this.task(this.stopping.signal);
      if (this.failing) log.info(`${this.name} works again`);
      this.failing = false;
    } catch (err) {
      if (!this.failing) log.warn({ err }, `${this.name} is failing and will keep trying`);
      this.failing = true;
    }
  }
}
