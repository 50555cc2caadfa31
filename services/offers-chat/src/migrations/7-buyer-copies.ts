import { createCollections, type Migration } from '@forecourt/platform';

export const addBuyerCopies: Migration['up'] = (db) => createCollections(db, { buyers: [] });
