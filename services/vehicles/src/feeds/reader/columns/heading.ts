import type { DistanceUnit } from '@forecourt/contracts';
import { cutText } from '../text/cut-text';
import type { Table } from '../types';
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

const COST =
  /cost|invoice|wholesale|payment|monthly|weekly|permonth|(?<!face|log|hand)book(?!ing|mark|ed)|kbb|^nada|mmr$|^acv|paid|(purchased?|acquisition|bought|buy|tradein)(price|amount|value|for|$)|floorplan|profit|margin|holdback|einkauf|^cout|achat/;

/** What the dealer paid, or a payment or book value. None of these may be stored or shown. */
export function isCost(heading: string): boolean {
  return COST.test(squash(heading));
}

const KEY_LENGTH = 100;

/** Names under which the dealer's choices are remembered. They survive new and moved columns. */
export function columnKeys({ headings, naming }: Pick<Table, 'headings' | 'naming'>): string[] {
  const uses = new Map<string, number>();
  return headings.map((heading, index) => {
    const words = heading.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
    if (naming === 'none' || !words) return `${index + 1}-of-${headings.length}`;
    // Squashing would leave nothing of a heading in another script.
    const name = cutText(/[^\p{sc=Latin}\d]/u.test(words) ? words : squash(heading), KEY_LENGTH);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use === 1 && name ? name : `${name}-${use}`;
  });
}
