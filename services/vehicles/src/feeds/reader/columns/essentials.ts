import type { Meaning } from './vocabulary';

/** Completes "The header has no …", or is null when a car can be identified and named. */
export function missingEssentials(has: (meaning: Meaning) => boolean): string | null {
  if (!has('vin') && !has('stockNumber') && !has('ownId')) {
    return 'VIN, stock number or id column to tell the cars apart. Add one to the export.';
  }
  if (!has('make') && !has('model') && !has('title') && !has('name')) {
    return 'make, model or title column. Add them to the export.';
  }
  return null;
}
