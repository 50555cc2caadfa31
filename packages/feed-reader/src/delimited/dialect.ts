import type { Options } from 'csv-parse';
import { cleanText } from '../text/clean-text';

/** The usual ones, with their names. */
export const DELIMITERS = new Map([
  [',', 'commas'],
  [';', 'semicolons'],
  ['\t', 'tabs'],
  ['|', 'pipes'],
]);

export function csvOptions(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    // Trimming on the right would turn a stray quote before a space into an error.
    ltrim: true,
  };
}

// The parser keeps the quotes of a quoted value that is followed by padding.
const PADDED_AFTER_QUOTES = /^"(.*)"[ \t]+$/s;
// Exports write ="0042" to keep Excel from dropping the zeros.
const TEXT_FORMULA = /^="([^"]*)"$/;

export function cleanCell(cell: string): string {
  if (cell.startsWith('"')) return cleanText(PADDED_AFTER_QUOTES.exec(cell)?.[1] ?? cell);
  return cleanText(cell.startsWith('=') ? (TEXT_FORMULA.exec(cell)?.[1] ?? cell) : cell);
}
