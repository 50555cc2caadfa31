import type { Cells } from '../types';
import { squash } from './heading';

const TELLING_HEADINGS = ['id', 'highestprice', 'dayslisted'];
// The export puts an apostrophe before these, so that a spreadsheet does not run them.
const AFTER_APOSTROPHE = /^'+[=+\-@\t\r＝＋－＠]/;

/** Forecourt's own export holds finished values, which must come back exactly as they left. */
export function isOwnExport(headings: Cells): boolean {
  const names = headings.map(squash);
  return TELLING_HEADINGS.every((name) => names.includes(name));
}

export function unescapeFormula(text: string): string {
  return AFTER_APOSTROPHE.test(text) ? text.slice(1) : text;
}

/** For the export: a value that only looks escaped needs one more apostrophe to read back. */
export function keepApostrophe(text: string): string {
  return AFTER_APOSTROPHE.test(text) ? `'${text}` : text;
}
