import { randomInt } from 'node:crypto';

const IDS_PER_MILLISECOND = 16 ** 4;

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');

let moment = 0;
let count = 0;
let chance = '';

/**
 * An ObjectId as hex text. Its seconds are followed by milliseconds, so that ids sort by age even
 * when two processes make them in one second. Lists and feed runs rely on that order.
 */
export function newId(): string {
  const now = Date.now();
  if (now > moment || ++count === IDS_PER_MILLISECOND) {
    moment = Math.max(now, moment + 1);
    count = 0;
    chance = hex(randomInt(16 ** 9), 9);
  }
  return hex(Math.floor(moment / 1000), 8) + hex(moment % 1000, 3) + hex(count, 4) + chance;
}
