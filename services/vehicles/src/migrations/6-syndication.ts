import { createCollections, type Migration } from '@forecourt/platform';

export const addSyndication: Migration['up'] = (db) =>
  createCollections(db, { syndication: [{ key: { tokenDigest: 1 } }] });
