import { LIMITS, MEGABYTE, formatNumber } from '@forecourt/contracts';
import { FeedError } from './errors';

// A spreadsheet may save all of its 1,048,576 rows, however few are filled.
const SKIPPED_ROWS = 2_000_000;

const { rows, columns, nesting } = LIMITS.feed;

/** Makes a check that refuses the file when a count is over `limit`. */
const atMost = (limit: number, message: string) => (count: number) => {
  if (count > limit) throw new FeedError(message);
};

export const checkRows = atMost(
  rows,
  `The file has more than the limit of ${formatNumber(rows)} rows. Export fewer vehicles.`,
);
export const checkSkippedRows = atMost(
  SKIPPED_ROWS,
  `The file has more than ${formatNumber(SKIPPED_ROWS)} rows that hold no vehicle. Remove the empty rows.`,
);
export const checkOtherEntries = atMost(
  rows,
  `The file has more than ${formatNumber(rows)} entries that hold no vehicle. Export only the vehicles.`,
);
export const checkColumns = atMost(
  columns,
  `The file has more than the limit of ${formatNumber(columns)} columns. Export fewer fields.`,
);
export const checkNesting = atMost(
  nesting,
  `The file is nested deeper than the limit of ${nesting} levels. Export a plain list of vehicles.`,
);

/** Adds up sizes, and refuses the file once they pass the limit. */
export class SizeLimit {
  private size = 0;

  add(bytes: number): void {
    this.size += bytes;
    if (this.size <= LIMITS.feed.bytes) return;
    throw new FeedError(
      `The file is larger than the limit of ${LIMITS.feed.bytes / MEGABYTE} MB unpacked. Export fewer vehicles or fewer columns.`,
    );
  }
}
