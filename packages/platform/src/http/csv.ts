import { unescapeFormula } from '@forecourt/contracts';
import { StreamableFile } from '@nestjs/common';
import { stringify, type Options } from 'csv-stringify/sync';
import { Readable } from 'node:stream';

export type CsvCell = string | number | null | undefined;

export type CsvDialect = Pick<Options, 'delimiter' | 'quoted_string' | 'escape_formulas' | 'cast'>;

/** Without the byte-order mark, Excel does not read a file as UTF-8. */
export const CSV_OPENING = '\uFEFF';

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvLines(rows: CsvCell[][], dialect: CsvDialect = {}): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    // Text that only looks escaped needs one more apostrophe to read back.
    cast: { string: (text) => (unescapeFormula(text) === text ? text : `'${text}`) },
    ...dialect,
  });
}

const ROWS_PER_CHUNK = 200;

export interface CsvTable<Item, Shared> {
  columns: Record<string, (item: Item, shared: Shared) => CsvCell>;
  /** What every row may draw on. */
  shared: Shared;
  opening?: string;
  dialect?: CsvDialect;
}

/**
 * Resolves once the first rows are read, so that an outage still gets its status. A later failure
 * destroys the stream, and the client sees a broken download instead of a short file.
 */
export async function csvStream<Item, Shared>(
  items: AsyncIterable<Item> | Item[],
  table: CsvTable<Item, Shared>,
): Promise<Readable> {
  const chunks = csvChunks(items, table);
  const first = await chunks.next();
  const file = Readable.from(chunks, { objectMode: false });
  file.unshift(first.value);
  return file;
}

async function* csvChunks<Item, Shared>(
  items: AsyncIterable<Item> | Item[],
  { columns, shared, opening = '', dialect }: CsvTable<Item, Shared>,
): AsyncGenerator<string, void> {
  const cellsOf = Object.values(columns);
  let rows: CsvCell[][] = [Object.keys(columns)];
  for await (const item of items) {
    rows.push(cellsOf.map((cellOf) => cellOf(item, shared)));
    if (rows.length < ROWS_PER_CHUNK) continue;
    yield opening + csvLines(rows, dialect);
    [opening, rows] = ['', []];
  }
  if (rows.length > 0) yield opening + csvLines(rows, dialect);
}

export function csvDownload(content: string | Readable, fileName: string): StreamableFile {
  return new StreamableFile(typeof content === 'string' ? Readable.from([content]) : content, {
    type: 'text/csv; charset=utf-8',
    disposition: `attachment; filename="${fileName}"`,
  });
}
