import { createCollections, type Migration } from '@forecourt/platform';

export const addBrands: Migration['up'] = (db) =>
  createCollections(db, { brands: [], brandFiles: [] });
