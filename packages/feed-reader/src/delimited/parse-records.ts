import { LIMITS } from '@forecourt/contracts';
import { countLineEnds } from '../text/clean-text';
import { cleanCell } from './dialect';
import type { ParsedRecord } from './parsed-record';
import { RecordParser } from './record-parser';

// Short enough that no record of this many characters can pass the limit in bytes.
const LONGEST_REGULAR = LIMITS.feed.recordBytes / 4;

/**
 * csv-parse goes byte by byte, which is most of the time that an unchanged sync takes. So records
 * are split by a pattern for as long as they are strictly regular. From the first that is not,
 * such as one with a stray quote, csv-parse reads the rest of the file.
 */
export async function* parseRecords(
  chunks: AsyncIterable<string>,
  delimiter: string,
  firstLine: number,
): AsyncGenerator<ParsedRecord[]> {
  const cell = regularCell(delimiter);
  let [rest, line] = ['', firstLine];
  let parser: RecordParser | undefined;
  for await (const chunk of chunks) {
    if (parser) {
      yield await parser.write(chunk);
      continue;
    }
    const text = rest + chunk;
    if (text.length > LONGEST_REGULAR) {
      parser = new RecordParser(delimiter, line);
      yield await parser.write(text);
      rest = '';
      continue;
    }
    const { records, end } = splitRegular(text, cell, line);
    line = (records.at(-1)?.lastLine ?? line - 1) + 1;
    rest = text.slice(end);
    yield records;
  }
  parser ??= new RecordParser(delimiter, line);
  if (rest) yield await parser.write(rest);
  yield await parser.end();
}

/** A cell that is wholly in quotes or has none, with the delimiter or line end after it. */
function regularCell(delimiter: string): RegExp {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return RegExp(`(?:"[^"]*(?:""[^"]*)*"|[^"\\n${mark}]*)[\\n${mark}]`, 'y');
}

function splitRegular(text: string, cell: RegExp, firstLine: number) {
  const records: ParsedRecord[] = [];
  let cells: string[] = [];
  let [line, lastLine, end] = [firstLine, firstLine, 0];
  cell.lastIndex = 0;
  for (let start = 0; cell.test(text); start = cell.lastIndex) {
    const mark = cell.lastIndex - 1;
    if (text[start] === '"') {
      const quoted = text.slice(start + 1, mark - 1);
      lastLine += countLineEnds(quoted);
      cells.push(cleanCell(quoted.replaceAll('""', '"')));
    } else {
      cells.push(cleanCell(text.slice(start, mark).trimStart()));
    }
    if (text[mark] !== '\n') continue;
    records.push({ line, lastLine, cells, unterminated: false });
    cells = [];
    line = ++lastLine;
    end = cell.lastIndex;
  }
  return { records, end };
}
