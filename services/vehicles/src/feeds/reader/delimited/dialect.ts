import type { Options } from 'csv-parse';

export const DELIMITERS = [',', ';', '\t', '|'];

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
  const wrapper = cell.startsWith('"') ? PADDED_AFTER_QUOTES : TEXT_FORMULA;
  const text = wrapper.exec(cell)?.[1] ?? cell;
  return (text.includes('\0') ? text.replaceAll('\0', '') : text).trim();
}
