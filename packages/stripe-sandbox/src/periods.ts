import type { Price } from './objects';
import { DAY } from './store';

/** The first end of a period after `now`. Counting from the anchor keeps the 31st after February. */
export function periodEnd(price: Price, anchor: number, now: number): number {
  for (let periods = 1; ; periods += 1) {
    const end = advance(anchor, price.recurring.interval, periods);
    if (end > now) return end;
  }
}

function advance(from: number, interval: string, periods: number): number {
  if (interval === 'day') return from + periods * DAY;
  if (interval === 'week') return from + periods * 7 * DAY;
  const date = new Date(from * 1000);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + periods * (interval === 'year' ? 12 : 1), day);
  // A month that is too short has spilled into the next.
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() / 1000;
}
