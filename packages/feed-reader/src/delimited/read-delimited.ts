import { FeedError } from '../errors';
import { withoutFurniture } from '../grid/furniture';
import { Landmarks } from '../grid/landmarks';
import { sampleRecords } from '../sample';
import type { FeedText } from '../text/read-text';
import type { Table, TableRecord } from '../types';
import { DELIMITERS } from './dialect';
import { findHeader } from './find-header';
import { parseRecords, type ParsedRecord } from './record-parser';
import { RowShape } from './row-shape';

const IN_APOSTROPHES = /^'.*'$/;

/** Turns delimited text into a table that holds only the records meant as vehicles. */
export async function readDelimited({ opening, chunks }: FeedText): Promise<Table> {
  const header = findHeader(opening);
  const { headings, naming, delimiter } = header;
  if (headings.every((heading) => IN_APOSTROPHES.test(heading))) {
    throw new FeedError("The file's values are in single quotes. Export it with double quotes.");
  }
  const landmarks = new Landmarks(headings, header.rows);
  const records = parseRecords(skip(chunks, header.offset), delimiter, header.index + 1);
  const { sample, all } = await sampleRecords(withoutFurniture(records, headings, landmarks));
  const shape = new RowShape(header, landmarks, sample);
  return {
    format: `CSV with ${DELIMITERS.get(delimiter) ?? JSON.stringify(delimiter)}${naming === 'none' ? ' and no header' : ''}`,
    place: 'line',
    headings,
    naming,
    sample: sample.map((record) => shape.fit(record)),
    records: fitted(all, shape),
  };
}

async function* skip(chunks: AsyncIterable<string>, length: number): AsyncGenerator<string> {
  let left = length;
  for await (const chunk of chunks) {
    if (chunk.length > left) yield chunk.slice(left);
    left = Math.max(0, left - chunk.length);
  }
}

async function* fitted(
  batches: AsyncIterable<ParsedRecord[]>,
  shape: RowShape,
): AsyncGenerator<TableRecord[]> {
  for await (const records of batches) yield records.map((record) => shape.fit(record));
}
