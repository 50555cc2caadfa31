import type { Migration } from '@forecourt/platform';
import { baseline } from './migrations/3-baseline';
import { addSafeBilling } from './migrations/4-safe-billing';

export const MIGRATIONS: Migration[] = [
  { number: 3, summary: 'the collections of the first release', up: baseline },
  { number: 4, summary: 'refunds, stopped renewals and marked plans', up: addSafeBilling },
];
