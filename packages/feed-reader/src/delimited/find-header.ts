import { CsvError, parse } from 'csv-parse/sync';
import {
  SEARCHED_ROWS,
  headerAt,
  inferStart,
  isClearHeader,
  knownHeadings,
  noTableFound,
  type TableStart,
} from '../grid/table-start';
import type { Cells } from '../core/types';
import { cleanCell, csvOptions, DELIMITERS } from './dialect';

export interface Header extends TableStart {
  delimiter: string;
  /** Where in the text the table starts. */
  offset: number;
  /** The first vehicles, if the headings are too unclear to show which column is which. */
  rows: Cells[];
}

interface Line {
  offset: number;
  /** The text from here on, since a record may run over several lines. */
  rest: Buffer;
}

const SEPARATOR_LINE = /^"?sep=([^"\n])/i;
const MARKS = /[^\p{L}\p{N}\p{Cs}"'\n]/gu;
const RARE_DELIMITERS_TRIED = 4;

/** Each line is read afresh, so that a stray quote in a title cannot swallow the header. */
export function findHeader(opening: string): Header {
  const declared = SEPARATOR_LINE.exec(opening)?.[1];
  const usual = [...(declared ? [declared] : []), ...DELIMITERS.keys()].filter((mark) =>
    opening.includes(mark),
  );
  const lines = linesOf(opening);
  const header =
    clearHeader(lines, usual, isClearHeader) ??
    clearHeader(lines, commonestMarks(opening), isUnmistakable) ??
    inferredHeader(lines, usual);
  if (header) return header;
  throw noTableFound(opening.trimStart().split('\n', 1).join());
}

function linesOf(opening: string): Line[] {
  const bytes = Buffer.from(opening);
  let [offset, byteOffset] = [0, 0];
  return opening.split('\n', SEARCHED_ROWS).map((text) => {
    const line = { offset, rest: bytes.subarray(byteOffset) };
    offset += text.length + 1;
    byteOffset += Buffer.byteLength(text) + 1;
    return line;
  });
}

function clearHeader(lines: Line[], delimiters: string[], isHeader: (cells: Cells) => boolean) {
  for (const [index, { offset, rest }] of lines.entries()) {
    for (const delimiter of delimiters) {
      const cells = firstRecord(rest, delimiter);
      if (isHeader(cells)) return { ...headerAt(index, cells), delimiter, offset, rows: [] };
    }
  }
  return null;
}

/** Split at its spaces, a sentence may name a stock number and a make. */
function isUnmistakable(cells: Cells): boolean {
  return isClearHeader(cells) && knownHeadings(cells) * 2 > cells.length;
}

function commonestMarks(opening: string): string[] {
  const counts = new Map<string, number>();
  for (const mark of opening.match(MARKS) ?? []) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  return [...counts]
    .filter(([mark]) => mark.length === 1 && !DELIMITERS.has(mark))
    .sort(([, a], [, b]) => b - a)
    .slice(0, RARE_DELIMITERS_TRIED)
    .map(([mark]) => mark);
}

function inferredHeader(lines: Line[], delimiters: string[]): Header | undefined {
  const readings = delimiters.flatMap((delimiter) => {
    const rows = lines.map(({ rest }) => firstRecord(rest, delimiter));
    const start = inferStart(rows);
    if (!start) return [];
    const below = rows.slice(start.index).filter(({ length }) => length === start.headings.length);
    return { ...start, delimiter, offset: lines[start.index]?.offset ?? 0, rows: below };
  });
  return readings.sort((a, b) => b.evidence - a.evidence)[0];
}

function firstRecord(text: Buffer, delimiter: string): string[] {
  try {
    return parse(text, { ...csvOptions(delimiter), to: 1 })[0]?.map(cleanCell) ?? [];
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}
