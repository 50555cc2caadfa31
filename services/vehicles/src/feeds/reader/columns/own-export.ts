import type { Cells } from '../types';
import { squash } from './heading';

const TELLING_HEADINGS = ['id', 'highestprice', 'dayslisted'];

/** Forecourt's own export holds finished values, which must come back exactly as they left. */
export function isOwnExport(headings: Cells): boolean {
  const names = headings.map(squash);
  return TELLING_HEADINGS.every((name) => names.includes(name));
}
