import { OutboundError } from './outbound-error';

export interface TimeLimits {
  /** The longest wait for the server. Time that the consumer takes does not count. */
  silentMs: number;
  /** The longest the download may last, the consumer's time included. */
  totalMs: number;
  /** Stops the download, which then throws the signal's own reason. */
  signal?: AbortSignal;
}

/** Aborts one download when it stalls, overruns or is canceled. */
export class Watchdog {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private readonly totalTimer: NodeJS.Timeout;
  private readonly cancel = () => this.controller.abort(this.limits.signal?.reason);

  constructor(private readonly limits: TimeLimits) {
    this.totalTimer = this.failAfter(
      limits.totalMs,
      `The download took longer than the limit of ${inWords(limits.totalMs)}. Try again later, or use a smaller file.`,
    );
    if (limits.signal?.aborted) this.cancel();
    limits.signal?.addEventListener('abort', this.cancel);
  }

  /** Waits for the server, and gives up at once on abort: undici would finish connecting first. */
  async waitFor<T>(step: () => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    const silentTimer = this.failAfter(
      this.limits.silentMs,
      `The server sent nothing for ${inWords(this.limits.silentMs)}. Try again later, or ask whoever provides the link.`,
    );
    let giveUp: () => void = () => undefined;
    try {
      return await new Promise<T>((resolve, reject) => {
        giveUp = () => reject(new Error('The download was aborted.'));
        this.signal.addEventListener('abort', giveUp);
        step().then(resolve, reject);
      });
    } finally {
      clearTimeout(silentTimer);
      this.signal.removeEventListener('abort', giveUp);
    }
  }

  async *watch<T>(source: AsyncIterable<T>): AsyncGenerator<T> {
    const iterator = source[Symbol.asyncIterator]();
    for (;;) {
      const next = await this.waitFor(() => iterator.next());
      if (next.done) return;
      yield next.value;
    }
  }

  /** Ends the timers, and any connection that is still open. Only the first reason counts. */
  stop(reason?: unknown): void {
    clearTimeout(this.totalTimer);
    this.limits.signal?.removeEventListener('abort', this.cancel);
    this.controller.abort(reason);
  }

  private failAfter(ms: number, message: string): NodeJS.Timeout {
    return setTimeout(() => this.controller.abort(new OutboundError(message)), ms).unref();
  }
}

function inWords(ms: number): string {
  const [count, unit] = ms > 60_000 ? [ms / 60_000, 'minute'] : [ms / 1000, 'second'];
  return count.toLocaleString('en-US', { style: 'unit', unit, unitDisplay: 'long' });
}
