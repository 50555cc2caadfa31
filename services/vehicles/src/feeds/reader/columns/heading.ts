import type { DistanceUnit } from '@forecourt/contracts';
import { isCurrencyCode } from '../values/currency';

/** A heading without case, accents or punctuation, so "Stock #" and "STOCK_NUMBER" agree. */
export function squash(heading: string): string {
  return heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^[a-z]{1,4}:(?=\w)/, '')
    .replace(/(?<!^)#/g, 'number')
    .replace(/[^a-z\d]/g, '');
}

/** The currency that a price heading states, as in "Price (CAD)". */
export function currencyIn(heading: string): string | null {
  const code = /(?:price|prix|precio|preis|retail|asking)(?:in)?([a-z]{3})$/.exec(squash(heading));
  const stated = code?.[1]?.toUpperCase();
  if (stated && isCurrencyCode(stated)) return stated;
  if (heading.includes('€')) return 'EUR';
  return heading.includes('£') ? 'GBP' : null;
}

/** A bare "Miles" states nothing: Canadian exports keep that heading over kilometres. */
export function distanceUnitIn(heading: string): DistanceUnit | null {
  const name = squash(heading);
  if (/km|kilomet/.test(name)) return 'km';
  return /(odo|mile?age).*mi(les)?$/.test(name) ? 'mi' : null;
}
