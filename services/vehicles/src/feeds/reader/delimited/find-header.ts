import { CsvError, parse } from 'csv-parse/sync';
import { missingEssentials } from '../columns/essentials';
import { meaningOf } from '../columns/recognise';
import { FeedError, quote } from '../errors';
import { cleanCell, csvOptions, DELIMITERS } from './dialect';

export interface Header {
  cells: string[];
  delimiter: string;
  line: number;
  /** Where in the text the header starts. */
  offset: number;
}

const SEARCHED_LINES = 100;
const CONVINCING_HEADINGS = 2;
const SEPARATOR_LINE = /^"?sep=([^"\n])/i;

/** The header is the first line that, split one way or another, names the essential columns. */
export function findHeader(opening: string): Header {
  const declared = SEPARATOR_LINE.exec(opening)?.[1];
  const delimiters = declared ? [declared, ...DELIMITERS] : DELIMITERS;
  let nearest: { line: number; known: number; missing: string } | undefined;
  let offset = 0;
  for (const [index, text] of opening.split('\n', SEARCHED_LINES).entries()) {
    const line = index + 1;
    const rest = Buffer.from(opening.slice(offset));
    for (const delimiter of delimiters.filter((candidate) => rest.includes(candidate))) {
      const cells = firstRecord(rest, delimiter);
      const meanings = new Set(cells.flatMap((cell) => meaningOf(cell) ?? []));
      const missing = missingEssentials((meaning) => meanings.has(meaning));
      if (!missing) return { cells, delimiter, line, offset };
      if (meanings.size > (nearest?.known ?? 0)) nearest = { line, known: meanings.size, missing };
    }
    offset += text.length + 1;
  }
  if (nearest && nearest.known >= CONVINCING_HEADINGS) {
    throw new FeedError(`The header on line ${nearest.line} has no ${nearest.missing}`);
  }
  const [firstLine = ''] = opening.trimStart().split('\n', 1);
  throw new FeedError(
    `No header row was found: the file starts with ${quote(firstLine)}. Add a first row that names the columns, such as VIN, Year, Make, Model and Price, separated by commas, semicolons, tabs or pipes.`,
  );
}

function firstRecord(text: Buffer, delimiter: string): string[] {
  try {
    return parse(text, { ...csvOptions(delimiter), to: 1 })[0]?.map(cleanCell) ?? [];
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}
