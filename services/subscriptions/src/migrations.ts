import { addFailedJobs, createCollections, type Migration } from '@forecourt/platform';
import type { mongo } from 'mongoose';
import { addSafeBilling } from './migrations/4-safe-billing';

export const MIGRATIONS: Migration[] = [
  {
    number: 1,
    summary: 'plans and billing accounts',
    up: (db) =>
      createCollections(db, {
        plans: [],
        accounts: [],
        outbox: [{ key: { channel: 1, dueAt: 1 } }],
      }),
  },
  {
    number: 2,
    summary: 'Stripe customers, invoices and the wallet',
    async up(db) {
      const copies: mongo.IndexDescription[] = [
        { key: { businessId: 1, stripeId: 1 }, unique: true },
        { key: { businessId: 1, createdAt: -1, _id: -1 } },
      ];
      await createCollections(db, {
        invoices: [
          ...copies,
          { key: { status: 1, createdAt: -1, _id: -1 } },
          { key: { createdAt: -1, _id: -1 } },
        ],
        walletEntries: copies,
        groupCharges: [{ key: { dueAt: 1 } }],
        // Stripe repeats a webhook for three days.
        stripeEvents: [{ key: { heardAt: 1 }, expireAfterSeconds: 4 * 86_400 }],
        eventCursors: [],
        terms: [],
      });
      await db
        .collection('accounts')
        .createIndexes([{ key: { dueAt: 1 } }, { key: { 'customerIds.$**': 1 } }]);
    },
  },
  { number: 3, summary: 'failed jobs', up: addFailedJobs },
  { number: 4, summary: 'refunds, stopped renewals and marked plans', up: addSafeBilling },
];
