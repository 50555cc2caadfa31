import { randomInt } from 'node:crypto';

const IDS_PER_MILLISECOND = 16 ** 4;

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');

let lastMs = 0;
let count = 0;
let randomPart = '';

/**
 * An ObjectId as hex text. Its seconds are followed by milliseconds, so that ids sort by age even
 * when two processes make them in one second. Lists and feed runs rely on that order.
 */
export function newId(): string {
  const now = Date.now();
  if (now > lastMs || ++count === IDS_PER_MILLISECOND) {
    lastMs = Math.max(now, lastMs + 1);
    count = 0;
    randomPart = hex(randomInt(16 ** 9), 9);
  }
  return hex(Math.floor(lastMs / 1000), 8) + hex(lastMs % 1000, 3) + hex(count, 4) + randomPart;
}
