import { createCollections, type Migration } from '@forecourt/platform';

export const MIGRATIONS: Migration[] = [
  {
    number: 1,
    summary: 'people, dealerships, buyers, operators and sessions',
    up: (db) =>
      createCollections(db, {
        people: [{ key: { email: 1 }, unique: true }],
        groups: [],
        dealerships: [{ key: { verificationStatus: 1, _id: -1 } }],
        memberships: [{ key: { personId: 1, businessId: 1 }, unique: true }],
        buyers: [{ key: { email: 1 }, unique: true }],
        operators: [{ key: { email: 1 }, unique: true }],
        sessions: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
        accessChanges: [{ key: { at: 1 }, expireAfterSeconds: 600 }],
        signInCodes: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
        tallies: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
        outbox: [{ key: { channel: 1, dueAt: 1 } }],
      }),
  },
];
