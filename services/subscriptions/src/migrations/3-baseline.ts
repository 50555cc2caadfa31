import { createCollections, type Migration } from '@forecourt/platform';

export const baseline: Migration['up'] = (db) =>
  createCollections(db, {
    accounts: [{ key: { dueAt: 1 } }, { key: { 'customerIds.$**': 1 } }],
    eventCursors: [],
    failedJobs: [
      { key: { kind: 1, subjectId: 1 }, unique: true },
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
    ],
    groupCharges: [{ key: { dueAt: 1 } }],
    invoices: [
      { key: { businessId: 1, stripeId: 1 }, unique: true },
      { key: { businessId: 1, createdAt: -1, _id: -1 } },
      { key: { status: 1, createdAt: -1, _id: -1 } },
      { key: { createdAt: -1, _id: -1 } },
    ],
    outbox: [{ key: { channel: 1, dueAt: 1 } }],
    plans: [],
    // Stripe repeats a webhook for three days.
    stripeEvents: [{ key: { heardAt: 1 }, expireAfterSeconds: 4 * 86_400 }],
    terms: [],
    walletEntries: [
      { key: { businessId: 1, stripeId: 1 }, unique: true },
      { key: { businessId: 1, createdAt: -1, _id: -1 } },
    ],
  });
