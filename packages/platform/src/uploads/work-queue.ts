import { unavailable } from '../core';

/** Runs a few tasks at a time, in order of arrival, and bounds the memory of those that wait. */
export class WorkQueue {
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private waitingBytes = 0;

  constructor(private readonly limits: { atOnce: number; waitingBytes: number; full: string }) {}

  /** @param bytes What the task holds in memory while it waits. */
  async run<Result>(bytes: number, task: () => Promise<Result>): Promise<Result> {
    if (this.running < this.limits.atOnce) this.running += 1;
    else await this.turn(bytes);
    try {
      return await task();
    } finally {
      // The place passes straight on, so that a newcomer cannot take it.
      const next = this.waiting.shift();
      if (next) next();
      else this.running -= 1;
    }
  }

  private async turn(bytes: number): Promise<void> {
    if (this.waitingBytes + bytes > this.limits.waitingBytes) throw unavailable(this.limits.full);
    this.waitingBytes += bytes;
    await new Promise<void>((resolve) => this.waiting.push(resolve));
    this.waitingBytes -= bytes;
  }
}
