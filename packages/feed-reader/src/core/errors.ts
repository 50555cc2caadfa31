import { LIMITS, MEGABYTE, formatNumber } from '@forecourt/contracts';
import { shorten } from './strings';

/** The whole file is unusable. The message is for the dealer. */
export class FeedError extends Error {
  override readonly name = 'FeedError';
}

const QUOTED_LENGTH = 60;
const QUOTED_NAMES = 5;

/** A piece of the file, short enough to show in a message. */
export function quote(text: string): string {
  return `"${shorten(text, QUOTED_LENGTH)}"`;
}

/** As in: "A", "B" and "C". */
export function quoteAll(names: string[], type: 'conjunction' | 'disjunction' = 'conjunction') {
  const shown = names.slice(0, QUOTED_NAMES).map(quote);
  if (names.length > shown.length) shown.push(`${formatNumber(names.length - shown.length)} more`);
  return new Intl.ListFormat('en-GB', { type }).format(shown);
}

export function recordTooLarge(which: string, hint = 'Shorten it.'): FeedError {
  return new FeedError(
    `${which} is larger than the limit of ${LIMITS.feed.recordBytes / MEGABYTE} MB for one record. ${hint}`,
  );
}

export function damaged(what: string, cause?: unknown): FeedError {
  return new FeedError(`The ${what} is damaged or was cut short. Export it again.`, { cause });
}
