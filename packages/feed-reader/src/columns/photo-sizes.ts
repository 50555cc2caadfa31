import type { Candidate } from './candidate';
import { normalizeHeading } from './heading';

const LARGEST_FIRST = [
  /original|full|master/,
  /x+l(arge)?(url)?$|hd(url)?$|hires|highres/,
  /large|big/,
  /medium/,
  /small|tiny|preview|lowres/,
];

/** A feed may give each photo in several sizes, as in "images.large" and "images.original". */
export function dropSmallerCopies(candidates: Candidate[]): void {
  const sized = candidates
    .filter(({ field, isChosen }) => field === 'photos' && !isChosen)
    .map((candidate) => ({ candidate, size: sizeOf(candidate) }))
    .filter(({ size }) => size >= 0);
  const largest = Math.min(...sized.map(({ size }) => size));
  for (const { candidate, size } of sized) if (size > largest) candidate.field = null;
}

function sizeOf({ heading }: Candidate): number {
  const name = normalizeHeading(heading);
  return LARGEST_FIRST.findIndex((size) => size.test(name));
}
