import { LIMITS, formatNumber } from '@forecourt/contracts';
import { mapColumns } from './columns/map-columns';
import { readDelimited } from './delimited/read-delimited';
import { FeedError } from './errors';
import { RowReader } from './rows/row-reader';
import { sampleRecords } from './sample';
import { readText } from './text/read-text';
import type { FeedDefaults, FeedRow, Table } from './types';

const PIECE_BYTES = 64 * 1024;

/**
 * Reads a dealer's inventory file as it arrives. A FeedError may follow any number of rows, so
 * nothing should be applied before the last one.
 */
export async function* readFeed(
  bytes: AsyncIterable<Uint8Array>,
  defaults: FeedDefaults,
): AsyncGenerator<FeedRow> {
  const pieces = inPieces(bytes);
  try {
    const table = await readDelimited(await readText(pieces));
    yield* readRows(table, defaults);
  } finally {
    await pieces.return();
  }
}

/** Bounds what each stage holds, even when the whole file comes as one chunk. */
async function* inPieces(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer, void> {
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      yield Buffer.from(chunk.subarray(start, start + PIECE_BYTES));
    }
  }
}

async function* readRows(table: Table, defaults: FeedDefaults): AsyncGenerator<FeedRow> {
  const { head, all } = await sampleRecords(table.records);
  const sample = head.filter(({ misfit }) => !misfit).map(({ cells }) => cells);
  const reader = new RowReader(mapColumns(table.headings, sample), defaults);
  let count = 0;
  for await (const record of all) {
    if (++count > LIMITS.feed.rows) {
      throw new FeedError(
        `The file has more than the limit of ${formatNumber(LIMITS.feed.rows)} rows. Export fewer vehicles.`,
      );
    }
    yield reader.read(record);
  }
}
