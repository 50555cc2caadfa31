import { LIMITS, MEGABYTE } from '@forecourt/contracts';
import { cutText } from './text/cut-text';

/** The whole file is unusable. The message is for the dealer. */
export class FeedError extends Error {
  override readonly name = 'FeedError';
}

const QUOTED_LENGTH = 60;

/** A piece of the file, short enough to show in a message. */
export function quote(text: string): string {
  return `"${text.length > QUOTED_LENGTH ? `${cutText(text, QUOTED_LENGTH)}…` : text}"`;
}

export function recordTooLarge(which: string): FeedError {
  return new FeedError(
    `${which} is larger than the limit of ${LIMITS.feed.recordBytes / MEGABYTE} MB for one record. Shorten it, or look for a quotation mark that is never closed.`,
  );
}
