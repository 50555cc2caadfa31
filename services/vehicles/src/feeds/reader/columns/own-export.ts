import { isDeepStrictEqual } from 'node:util';
import { AD_FORMATS } from '../../../syndication/ad-formats';
import type { Cells } from '../types';
import { squash } from './heading';

const TELLING_HEADINGS = ['id', 'highestprice', 'dayslisted'];

// Others write these formats too, so only our very columns in our order tell a file as ours.
const AD_HEADINGS = Object.values(AD_FORMATS).map(({ columns }) =>
  Object.keys(columns).map(squash),
);

/** Forecourt's own files hold finished values, which must come back exactly as they left. */
export function isOwnExport(headings: Cells): boolean {
  const names = headings.map(squash);
  return (
    TELLING_HEADINGS.every((name) => names.includes(name)) ||
    AD_HEADINGS.some((ours) => isDeepStrictEqual(ours, names))
  );
}
