import { OpenResources } from './bytes/open-resources';
import { unpack } from './bytes/unpack';
import { mapColumns } from './columns/map-columns';
import { suppliedBy } from './columns/supplied';
import { readDelimited } from './delimited/read-delimited';
import { checkRows } from './core/limits';
import { RowReader } from './rows/row-reader';
import { readText } from './text/read-text';
import { sniffText } from './text/sniff';
import { readTree } from './tree/read-tree';
import type { FeedRow, OpenFeed, ReadOptions, Table, TableRecord } from './core/types';
import { readWorkbook } from './workbook/read-workbook';

const BATCH_ROWS = 250;

/** Reads as much of a dealer's inventory file as it takes to understand it. Its rows follow. */
export async function openFeed(
  bytes: AsyncIterable<Uint8Array>,
  options: ReadOptions,
): Promise<OpenFeed> {
  const resources = new OpenResources();
  try {
    const table = await readTable(bytes, resources);
    const { map, columns, questions } = mapColumns(table, options);
    const reader = new RowReader(map, table, options);
    return {
      layout: { format: table.format, columns, questions },
      supplied: suppliedBy(map, table.sample),
      rows: readRows(questions.length > 0 ? [] : table.records, reader),
      close: () => resources.release(),
    };
  } catch (error) {
    await resources.release();
    throw error;
  }
}

async function readTable(
  bytes: AsyncIterable<Uint8Array>,
  resources: OpenResources,
): Promise<Table> {
  const file = await unpack(bytes, resources);
  const table =
    'workbook' in file
      ? await readWorkbook(file.workbook)
      : await readTextTable(file.bytes, resources);
  return { ...table, format: [table.format, ...file.wrappers].join(', ') };
}

async function readTextTable(
  bytes: AsyncIterable<Buffer>,
  resources: OpenResources,
): Promise<Table> {
  const text = await readText(bytes);
  const syntax = sniffText(text.opening);
  const table =
    syntax === 'delimited' ? await readDelimited(text) : await readTree(text, syntax, resources);
  return { ...table, format: `${table.format}, ${text.encoding}` };
}

async function* readRows(
  batches: AsyncIterable<TableRecord[]> | TableRecord[][],
  reader: RowReader,
): AsyncGenerator<FeedRow[]> {
  let count = 0;
  for await (const records of batches) {
    count += records.length;
    checkRows(count);
    for (let start = 0; start < records.length; start += BATCH_ROWS) {
      yield records.slice(start, start + BATCH_ROWS).map((record) => reader.read(record));
    }
  }
}
