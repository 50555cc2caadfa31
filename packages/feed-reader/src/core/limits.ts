import { LIMITS, MEGABYTE, formatNumber } from '@forecourt/contracts';
import { FeedError } from './errors';

// A spreadsheet may save all of its 1,048,576 rows, however few are filled.
const SKIPPED_ROWS = 2_000_000;

export function checkRows(count: number): void {
  if (count <= LIMITS.feed.rows) return;
  throw new FeedError(
    `The file has more than the limit of ${formatNumber(LIMITS.feed.rows)} rows. Export fewer vehicles.`,
  );
}

export function checkSkippedRows(count: number): void {
  if (count <= SKIPPED_ROWS) return;
  throw new FeedError(
    `The file has more than ${formatNumber(SKIPPED_ROWS)} rows that hold no vehicle. Remove the empty rows.`,
  );
}

export function checkOtherEntries(count: number): void {
  if (count <= LIMITS.feed.rows) return;
  throw new FeedError(
    `The file has more than ${formatNumber(LIMITS.feed.rows)} entries that hold no vehicle. Export only the vehicles.`,
  );
}

export function checkColumns(count: number): void {
  if (count <= LIMITS.feed.columns) return;
  throw new FeedError(
    `The file has more than the limit of ${formatNumber(LIMITS.feed.columns)} columns. Export fewer fields.`,
  );
}

export function checkNesting(depth: number): void {
  if (depth <= LIMITS.feed.nesting) return;
  throw new FeedError(
    `The file is nested deeper than the limit of ${LIMITS.feed.nesting} levels. Export a plain list of vehicles.`,
  );
}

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
