import { LIMITS } from '@forecourt/contracts';
import { parseNumber } from './number';

const MODEL_YEAR = /^(19\d|20[0-4])\d$/;
const MODEL_YEARS_AHEAD = 2;
const TWO_DIGITS = /^['’]?(\d\d)$/;
/** Each finds the year in one way of writing it. */
const SPELLINGS = [
  // Built in one year as the next year's model.
  /^\d{4} ?\/ ?(\d{4})$/,
  // A spreadsheet shows the number 2019 as a day of 1905.
  /^(?!1905)(\d{4})[-/]\d\d?\b/,
  /^(?:\d\d?[./-]){1,2}(?!1905)(\d{4})$/,
  // A half year, or a British plate.
  /^(\d{4})(?:\.5| ?\(\d\d(?: reg| plate)?\))$/i,
];

export function parseYear(text: string): number | null {
  const spelling = text.length > 4 ? SPELLINGS.find((pattern) => pattern.test(text)) : undefined;
  const year = parseNumber(spelling?.exec(text)?.[1] ?? text);
  if (year === null || !Number.isInteger(year)) return null;
  return year >= LIMITS.year.min && year <= LIMITS.year.max ? year : null;
}

/** Reads 98 and '19. Of the two centuries, it takes the later that is not in the future. */
export function parseShortYear(text: string): number | null {
  const digits = TWO_DIGITS.exec(text)?.[1];
  if (!digits) return null;
  const year = 2000 + Number(digits);
  return year > new Date().getUTCFullYear() + MODEL_YEARS_AHEAD ? year - 100 : year;
}

/** Stricter than `parseYear`, for a value that no heading calls a year. */
export function isModelYear(text: string): boolean {
  return MODEL_YEAR.test(text);
}
