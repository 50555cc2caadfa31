import { LIMITS } from '@forecourt/contracts';
import { parseNumber } from './number';

const ISO_DATE = /^\d{4}-\d\d-\d\d\b/;
const MODEL_YEAR = /^(19\d|20[0-4])\d$/;

/** schema.org gives the model year as a date. */
export function parseYear(text: string): number | null {
  const year = parseNumber(ISO_DATE.test(text) ? text.slice(0, 4) : text);
  if (year === null || !Number.isInteger(year)) return null;
  return year >= LIMITS.year.min && year <= LIMITS.year.max ? year : null;
}

/** Stricter than `parseYear`, for a value that no heading calls a year. */
export function isModelYear(text: string): boolean {
  return MODEL_YEAR.test(text);
}
