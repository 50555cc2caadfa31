import { DAY_MS } from '@forecourt/contracts';
import { AppError } from './app-error';

/** Failures that nobody has dismissed are forgotten after this long. */
export const FAILURES_KEPT_MS = 30 * DAY_MS;

const MAX_LENGTH = 300;
const MAX_CAUSES = 4;

/** Why work failed, in one line for the operator. */
export function failureText(error: unknown): string {
  // An outage's own message is written for users. Its causes name what did not answer.
  const hasBetterCause = error instanceof AppError && error.cause instanceof Error;
  const messages = hasBetterCause ? messagesOf(error.cause) : messagesOf(error).slice(0, 1);
  return withoutData(messages.join(': ') || 'unknown');
}

/** Servers quote what they refuse: a mail server the address, MongoDB the key. */
export function withoutData(text: string): string {
  return text
    .slice(0, 4 * MAX_LENGTH)
    .replace(/\b[a-z][a-z+]*:\/\/\S+/gi, '[URL]')
    .replace(/[^\s<>]+@[^\s<>]+/g, '[address]')
    .replace(/ dup key: .*/s, '')
    .replace(/\s+/g, ' ')
    .slice(0, MAX_LENGTH);
}

function messagesOf(error: unknown, depth = MAX_CAUSES): string[] {
  if (!(error instanceof Error) || depth === 0) return [];
  return [error.message || error.name, ...messagesOf(error.cause, depth - 1)];
}
