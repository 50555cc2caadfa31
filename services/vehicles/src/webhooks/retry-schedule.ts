import { LIMITS } from '@forecourt/contracts';

const MINUTE = 60;
const HOUR = 3600;

/** The seconds between one attempt and the next. */
const WAITS = [5, 30, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 20 * HOUR, 24 * HOUR];
const LONGEST = Math.max(...WAITS);

/** Null once no try is left. A receiver may ask for a longer wait, up to the longest of ours. */
export function nextAttemptAt(triesLeft: number, askedMs = 0): Date | null {
  if (triesLeft <= 0) return null;
  const seconds = WAITS[Math.max(0, LIMITS.webhooks.attempts - triesLeft - 1)] ?? LONGEST;
  return new Date(Date.now() + Math.max(seconds * 1000, Math.min(askedMs, LONGEST * 1000)));
}
