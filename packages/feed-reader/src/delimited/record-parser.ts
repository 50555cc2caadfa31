import { LIMITS } from '@forecourt/contracts';
import { Parser } from 'csv-parse';
import { FeedError, recordTooLarge } from '../core/errors';
import { checkSkippedRows } from '../core/limits';
import { countLineEnds } from '../text/clean-text';
import type { TableRecord } from '../core/types';
import { cleanCell, csvOptions } from './dialect';

export interface ParsedRecord extends TableRecord {
  lastLine: number;
  /** The file ends in this record, with no line end after it. */
  unterminated: boolean;
}

// The parser holds back a few bytes to look ahead.
const LOOK_AHEAD_BYTES = 16;

/** Drives csv-parse a chunk at a time, and keeps the line and size of each record. */
export async function* parseRecords(
  chunks: AsyncIterable<string>,
  delimiter: string,
  firstLine: number,
): AsyncGenerator<ParsedRecord[]> {
  const parser = new Parser({
    ...csvOptions(delimiter),
    skip_empty_lines: true,
    on_record: collect,
  });
  // Errors are taken from the callbacks of write and end.
  parser.on('error', () => undefined);
  const parsed: ParsedRecord[] = [];
  let previous = { lastLine: firstLine - 1, bytes: 0, emptyLines: 0 };
  let written = 0;
  let endsWithLineEnd = false;
  const skippedLines = (): number => parser.info.empty_lines - previous.emptyLines;
  const startLine = () => previous.lastLine + skippedLines() + 1;

  function checkSize(position: number): void {
    if (position - previous.bytes - skippedLines() <= LIMITS.feed.recordBytes) return;
    throw recordTooLarge(
      `The record on line ${startLine()}`,
      'Shorten it, or look for a quotation mark that is never closed.',
    );
  }

  function collect(cells: string[]): null {
    const { bytes, empty_lines: emptyLines } = parser.info;
    checkSize(bytes);
    const line = startLine();
    const lastLine = cells.reduce((last, cell) => last + countLineEnds(cell), line);
    const unterminated = bytes === written && !endsWithLineEnd;
    parsed.push({ line, lastLine, cells: cells.map(cleanCell), unterminated });
    previous = { lastLine, bytes, emptyLines };
    return null;
  }

  for await (const text of chunks) {
    const bytes = Buffer.from(text);
    written += bytes.length;
    endsWithLineEnd = text.endsWith('\n');
    const error = await new Promise<Error | null | undefined>((done) => parser.write(bytes, done));
    if (error) throw error;
    // The parser's own limit does not count delimiters, so a line of commas would pass it.
    checkSize(written - LOOK_AHEAD_BYTES);
    checkSkippedRows(parser.info.empty_lines);
    yield parsed.splice(0);
  }

  const error = await new Promise<unknown>((done) =>
    parser.end((failure?: unknown) => done(failure)),
  );
  if (error instanceof FeedError) throw error;
  if (error) {
    throw new FeedError(
      `The file ends in the middle of the record that starts on line ${startLine()}: it was cut short, or a quotation mark there is never closed. Export it again.`,
      { cause: error },
    );
  }
  yield parsed;
}
