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

export async function* parseRecords(
  chunks: AsyncIterable<string>,
  delimiter: string,
  firstLine: number,
): AsyncGenerator<ParsedRecord[]> {
  const parser = new RecordParser(delimiter, firstLine);
  for await (const chunk of chunks) yield await parser.write(chunk);
  yield await parser.end();
}

/** Drives csv-parse a chunk at a time, and keeps the line and size of each record. */
class RecordParser {
  private readonly parser: Parser;
  private readonly parsed: ParsedRecord[] = [];
  private written = 0;
  private endsWithLineEnd = false;
  private previous: { lastLine: number; bytes: number; emptyLines: number };

  constructor(delimiter: string, firstLine: number) {
    this.previous = { lastLine: firstLine - 1, bytes: 0, emptyLines: 0 };
    this.parser = new Parser({
      ...csvOptions(delimiter),
      skip_empty_lines: true,
      on_record: (cells) => {
        this.collect(cells);
        return null;
      },
    });
    // Errors are taken from the callbacks of write and end.
    this.parser.on('error', () => undefined);
  }

  async write(text: string): Promise<ParsedRecord[]> {
    const bytes = Buffer.from(text);
    this.written += bytes.length;
    this.endsWithLineEnd = text.endsWith('\n');
    const error = await new Promise<Error | null | undefined>((done) => {
      this.parser.write(bytes, done);
    });
    if (error) throw error;
    // The parser's own limit does not count delimiters, so a line of commas would pass it.
    this.checkSize(this.written - LOOK_AHEAD_BYTES);
    checkSkippedRows(this.parser.info.empty_lines);
    return this.parsed.splice(0);
  }

  async end(): Promise<ParsedRecord[]> {
    const error = await new Promise<unknown>((done) => {
      this.parser.end((failure?: unknown) => done(failure));
    });
    if (error instanceof FeedError) throw error;
    if (error) {
      throw new FeedError(
        `The file ends in the middle of the record that starts on line ${this.startLine()}: it was cut short, or a quotation mark there is never closed. Export it again.`,
        { cause: error },
      );
    }
    return this.parsed.splice(0);
  }

  private collect(cells: string[]): void {
    const { bytes, empty_lines: emptyLines } = this.parser.info;
    this.checkSize(bytes);
    const line = this.startLine();
    const lastLine = line + countLineEnds(cells.join());
    const unterminated = bytes === this.written && !this.endsWithLineEnd;
    this.parsed.push({ line, lastLine, cells: cells.map(cleanCell), unterminated });
    this.previous = { lastLine, bytes, emptyLines };
  }

  private checkSize(position: number): void {
    if (position - this.previous.bytes - this.skippedLines() > LIMITS.feed.recordBytes) {
      throw recordTooLarge(
        `The record on line ${this.startLine()}`,
        'Shorten it, or look for a quotation mark that is never closed.',
      );
    }
  }

  private startLine(): number {
    return this.previous.lastLine + this.skippedLines() + 1;
  }

  private skippedLines(): number {
    return this.parser.info.empty_lines - this.previous.emptyLines;
  }
}
