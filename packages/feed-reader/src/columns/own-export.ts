import { AD_HEADINGS } from '@forecourt/contracts';
import { isDeepStrictEqual } from 'node:util';
import type { Cells } from '../core/types';
import { normalizeHeading } from './heading';

const EXPORT_HEADINGS = ['id', 'highestprice', 'dayslisted'];

// Others write these formats too, so only our very columns in our order tell a file as ours.
const OUR_AD_FEEDS = Object.values(AD_HEADINGS).map((headings) => headings.map(normalizeHeading));

/** Forecourt's own files hold finished values, which must come back exactly as they left. */
export function isOwnExport(headings: Cells): boolean {
  const names = headings.map(normalizeHeading);
  return (
    EXPORT_HEADINGS.every((name) => names.includes(name)) ||
    OUR_AD_FEEDS.some((ours) => isDeepStrictEqual(ours, names))
  );
}
