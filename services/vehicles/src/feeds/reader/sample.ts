import { LIMITS } from '@forecourt/contracts';
import { peek } from './peek';
import type { Cells } from './types';

const SAMPLE_RECORDS = 200;
const SAMPLE_CHARACTERS = 2 * LIMITS.feed.recordBytes;

/** The first records, from which a file's habits are learnt; fewer of them when they are huge. */
export function sampleRecords<T extends { cells: Cells }>(records: AsyncIterable<T>) {
  return peek(records, SAMPLE_CHARACTERS, ({ cells }) =>
    Math.max(cells.join().length, SAMPLE_CHARACTERS / SAMPLE_RECORDS),
  );
}

export function isMostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}
