import { sampleRecords } from '../sample';
import type { FeedText } from '../text/read-text';
import type { Table, TableRecord } from '../types';
import { findHeader, type Header } from './find-header';
import { isFurniture } from './furniture';
import { Landmarks } from './landmarks';
import { parseRecords, type ParsedRecord } from './parse-records';
import { RowShape } from './row-shape';

/** Turns delimited text into a table that holds only the records meant as vehicles. */
export async function readDelimited({ opening, chunks }: FeedText): Promise<Table> {
  const header = findHeader(opening);
  const landmarks = new Landmarks(header.cells);
  const records = parseRecords(skip(chunks, header.offset), header.delimiter, header.line);
  const { head, all } = await sampleRecords(withoutFurniture(records, header, landmarks));
  const shape = new RowShape(header, landmarks, head);
  return { headings: header.cells, records: fitted(all, shape) };
}

async function* skip(chunks: AsyncIterable<string>, length: number): AsyncGenerator<string> {
  let left = length;
  for await (const chunk of chunks) {
    if (chunk.length > left) yield chunk.slice(left);
    left = Math.max(0, left - chunk.length);
  }
}

async function* withoutFurniture(
  records: AsyncIterable<ParsedRecord>,
  header: Header,
  landmarks: Landmarks,
): AsyncGenerator<ParsedRecord> {
  for await (const record of records) {
    if (!isFurniture(record.cells, header.cells, landmarks)) yield record;
  }
}

async function* fitted(
  records: AsyncIterable<ParsedRecord>,
  shape: RowShape,
): AsyncGenerator<TableRecord> {
  for await (const record of records) yield shape.fit(record);
}
