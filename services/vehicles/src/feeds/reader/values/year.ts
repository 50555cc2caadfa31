import { LIMITS } from '@forecourt/contracts';
import { parseNumber } from './number';

export function parseYear(text: string): number | null {
  const year = parseNumber(text);
  if (year === null || !Number.isInteger(year)) return null;
  return year >= LIMITS.year.min && year <= LIMITS.year.max ? year : null;
}
