import { createCollections, type Migration } from '@forecourt/platform';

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
];
