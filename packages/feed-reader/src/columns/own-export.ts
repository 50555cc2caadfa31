import { AD_HEADINGS } from '@forecourt/contracts';
import { isDeepStrictEqual } from 'node:util';
import type { Cells } from '../types';
import { squash } from './heading';

const TELLING_HEADINGS = ['id', 'highestprice', 'dayslisted'];

// Others write these formats too, so only our very columns in our order tell a file as ours.
const OUR_AD_FEEDS = Object.values(AD_HEADINGS).map((headings) => headings.map(squash));

/** Forecourt's own files hold finished values, which must come back exactly as they left. */
export function isOwnExport(headings: Cells): boolean {
  const names = headings.map(squash);
  return (
    TELLING_HEADINGS.every((name) => names.includes(name)) ||
    OUR_AD_FEEDS.some((ours) => isDeepStrictEqual(ours, names))
  );
}
