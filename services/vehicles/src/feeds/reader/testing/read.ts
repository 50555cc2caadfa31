import { Readable } from 'node:stream';
import { FeedError, readFeed, type FeedDefaults, type FeedRow, type FeedVehicle } from '..';

export const DEFAULTS: FeedDefaults = { currency: 'USD', odometerUnit: 'mi' };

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

export async function rowsOf(file: File, defaults = DEFAULTS): Promise<FeedRow[]> {
  const bytes = typeof file === 'string' ? Buffer.from(file) : file;
  const source = Symbol.asyncIterator in bytes ? bytes : inChunks(bytes, []);
  const rows: FeedRow[] = [];
  for await (const row of readFeed(source, defaults)) rows.push(row);
  return rows;
}

export async function vehiclesOf(file: File, defaults = DEFAULTS): Promise<FeedVehicle[]> {
  const rows = await rowsOf(file, defaults);
  return rows.flatMap((row) => (row.kind === 'vehicle' ? [row.vehicle] : []));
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

/** Reads a file of one car, with these columns besides its stock number, make and model. */
export async function rowWith(columns: Record<string, string>, defaults = DEFAULTS) {
  const car = { Stock: 'S1', Make: 'Saab', Model: '900', ...columns };
  const [row] = await rowsOf(csv([Object.keys(car), Object.values(car)]), defaults);
  return row;
}
