import { LOCALE } from '@forecourt/contracts';

/** With the year, for records that reach far back or far ahead. */
export function formatDateTime(time: string): string {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
}
