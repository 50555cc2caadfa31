import { formatCount } from '@forecourt/contracts';

const EVERY_MS = 5000;

/** Prints a running count now and then, in whole lines, since the output may be a log. */
export class Progress {
  count = 0;
  private shownAt = Date.now();

  constructor(
    private readonly task: string,
    private readonly noun: string,
  ) {}

  add(count = 1): void {
    this.count += count;
    if (Date.now() - this.shownAt < EVERY_MS) return;
    this.shownAt = Date.now();
    console.log(`${this.task}: ${formatCount(this.count, this.noun)} so far…`);
  }

  finish(): void {
    console.log(`${this.task}: ${formatCount(this.count, this.noun)}`);
  }
}
