import { LIMITS } from '@forecourt/contracts';
import { peek } from './peek';
import type { Cells } from './types';

const SAMPLE_RECORDS = 200;
const SAMPLE_CHARACTERS = 2 * LIMITS.feed.recordBytes;

interface Sampled {
  cells: Cells;
}

/** The first records, which show how a file is laid out; fewer of them when they are huge. */
export class Sample<T extends Sampled> {
  readonly records: T[] = [];
  private weight = 0;

  get isFull(): boolean {
    return this.weight >= SAMPLE_CHARACTERS;
  }

  offer(record: T): void {
    if (this.isFull) return;
    this.records.push(record);
    this.weight += Math.max(record.cells.join().length, SAMPLE_CHARACTERS / SAMPLE_RECORDS);
  }
}

/** Takes a sample, and gives the batches again from the first. */
export async function sampleRecords<T extends Sampled>(batches: AsyncIterable<T[]>) {
  const sample = new Sample<T>();
  const { all } = await peek(batches, 1, (batch) => {
    for (const record of batch) sample.offer(record);
    return Number(sample.isFull);
  });
  return { sample: sample.records, all };
}

export function isMostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}
