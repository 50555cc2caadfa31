import { Readable } from 'node:stream';
import { FeedError, openFeed, type FeedRow, type FeedVehicle, type ReadOptions } from '..';

export const DEFAULTS: ReadOptions = { currency: 'USD', odometerUnit: 'mi', choices: [] };

type Options = Partial<ReadOptions>;
type File = string | Uint8Array | AsyncIterable<Uint8Array>;

/** Cuts a file into chunks whose sizes repeat `sizes`. */
export function inChunks(file: Uint8Array, sizes: number[]): AsyncIterable<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for (let start = 0; start < file.length;) {
    const end = start + (sizes[chunks.length % sizes.length] ?? file.length);
    chunks.push(file.subarray(start, end));
    start = end;
  }
  return Readable.from(chunks);
}

/** Repeats a text for ever after its start. */
export async function* endless(start: string, repeated: string, onClose?: () => void) {
  try {
    yield Buffer.from(start);
    for (;;) yield await Promise.resolve(Buffer.from(repeated));
  } finally {
    onClose?.();
  }
}

export async function readAll(file: File, options: Options = {}) {
  const bytes = typeof file === 'string' ? Buffer.from(file) : file;
  const source = Symbol.asyncIterator in bytes ? bytes : inChunks(bytes, []);
  const feed = await openFeed(source, { ...DEFAULTS, ...options });
  const rows: FeedRow[] = [];
  try {
    for await (const batch of feed.rows) rows.push(...batch);
  } finally {
    await feed.close();
  }
  const vehicles = rows.flatMap((row) => (row.kind === 'vehicle' ? [row.vehicle] : []));
  const fields = Object.fromEntries(feed.layout.columns.map(({ key, field }) => [key, field]));
  return { ...feed.layout, supplied: feed.supplied, fields, rows, vehicles };
}

export async function rowsOf(file: File, options?: Options): Promise<FeedRow[]> {
  return (await readAll(file, options)).rows;
}

export async function vehiclesOf(file: File, options?: Options): Promise<FeedVehicle[]> {
  return (await readAll(file, options)).vehicles;
}

/** The message of the FeedError that the file must cause. */
export async function refusalOf(file: File): Promise<string> {
  try {
    await rowsOf(file);
  } catch (error) {
    if (error instanceof FeedError) return error.message;
    throw error;
  }
  throw new Error('The file was not refused.');
}

/** Writes rows as a careful CSV writer would. */
export function csv(rows: string[][], delimiter = ',', lineEnd = '\n', quoteAll = false): string {
  const write = (cell: string) =>
    quoteAll || cell.includes(delimiter) || /["\n]/.test(cell)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  return rows
    .map((cells) => `${cells.map(write).join(delimiter)}\n`.replaceAll('\n', lineEnd))
    .join('');
}

/** Reads a file of one vehicle, with these columns besides its stock number, make and model. */
export async function rowWith(columns: Record<string, string>, options?: Options) {
  const car = { Stock: 'S1', Make: 'Saab', Model: '900', ...columns };
  const [row] = await rowsOf(csv([Object.keys(car), Object.values(car)]), options);
  return row;
}
