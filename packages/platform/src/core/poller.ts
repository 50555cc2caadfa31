import { log } from './logger';

/** The longest wait after a failure, however rarely the task runs otherwise. */
const RETRY_MS = 10_000;

/** A task that works through a backlog should return early once `stopping` is aborted. */
export type Task = (stopping: AbortSignal) => Promise<unknown>;

/** Repeats a task until stopped, never overlapping itself. An outage is logged once. */
export class Poller {
  private timer?: NodeJS.Timeout;
  private current?: Promise<void>;
  private readonly stopping = new AbortController();
  private failing = false;

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly task: Task,
  ) {}

  start(delayMs = 0): this {
    if (delayMs > 0) {
      this.timer = setTimeout(() => this.start(), delayMs);
      return this;
    }
    this.current = this.runOnce().then(() => {
      if (this.stopping.signal.aborted) return;
      this.start(this.failing ? Math.min(this.intervalMs, RETRY_MS) : this.intervalMs);
    });
    return this;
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
