import { FEED_FIELDS, LIMITS, formatNumber, type FeedField } from '@forecourt/contracts';
import { squash } from './columns/heading';
import { hasPriceColumn, mapColumns } from './columns/map-columns';
import { readDelimited } from './delimited/read-delimited';
import { FeedError } from './errors';
import { RowReader } from './rows/row-reader';
import { sampleRecords } from './sample';
import { readText } from './text/read-text';
import type { FeedDefaults, FeedRow, OpenFeed, ReadOptions, TableRecord } from './types';

const PIECE_BYTES = 64 * 1024;
const SAME_NAME = [
  'vin',
  'stockNumber',
  'year',
  'make',
  'model',
  'trim',
  'condition',
  'odometer',
  'bodyStyle',
  'madeIn',
  'driveType',
  'driveTrain',
  'interior',
  'exterior',
  'transmission',
  'engine',
  'fuelType',
  'mileageCity',
  'mileageHighway',
  'description',
  'knownIssues',
] as const;

/** Reads enough of a dealer's inventory file to understand it. Its rows follow as it arrives. */
export async function openFeed(
  bytes: AsyncIterable<Uint8Array>,
  options: ReadOptions,
): Promise<OpenFeed> {
  const pieces = inPieces(bytes);
  const close = async () => {
    await pieces.return();
  };
  try {
    const table = await readDelimited(await readText(pieces));
    const { head, all } = await sampleRecords(table.records);
    const sample = head.filter(({ misfit }) => !misfit).map(({ cells }) => cells);
    const map = mapColumns(table.headings, sample);
    const fields = Object.keys(FEED_FIELDS) as FeedField[];
    const columns = table.headings.map((heading, index) => ({
      key: squash(heading),
      heading,
      field:
        fields.find(
          (field) => field !== 'dealerId' && map[field]?.some((column) => column.index === index),
        ) ?? null,
      samples: [],
      isCost: false,
      isChosen: false,
    }));
    const supplied: OpenFeed['supplied'] = ['title', ...SAME_NAME.filter((name) => map[name])];
    if (hasPriceColumn(map)) supplied.push('priceCents', 'currency');
    if (map.photos?.length) supplied.push('photoUrls');
    const rows = readRows(all, new RowReader(map, options));
    return { layout: { format: 'CSV', columns, questions: [] }, supplied, rows, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function* readFeed(
  bytes: AsyncIterable<Uint8Array>,
  defaults: FeedDefaults,
): AsyncGenerator<Exclude<FeedRow, { kind: 'elsewhere' }>> {
  const feed = await openFeed(bytes, { ...defaults, choices: [] });
  try {
    for await (const rows of feed.rows) yield* rows.filter((row) => row.kind !== 'elsewhere');
  } finally {
    await feed.close();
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

async function* readRows(
  records: AsyncIterable<TableRecord>,
  reader: RowReader,
): AsyncGenerator<FeedRow[]> {
  let count = 0;
  for await (const record of records) {
    if (++count > LIMITS.feed.rows) {
      throw new FeedError(
        `The file has more than the limit of ${formatNumber(LIMITS.feed.rows)} rows. Export fewer vehicles.`,
      );
    }
    yield [reader.read(record)];
  }
}
