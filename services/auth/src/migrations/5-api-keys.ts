import { createCollections, type Migration } from '@forecourt/platform';

export const addApiKeys: Migration['up'] = (db) =>
  createCollections(db, {
    apiKeys: [{ key: { hash: 1 }, unique: true }, { key: { businessId: 1, _id: -1 } }],
  });
