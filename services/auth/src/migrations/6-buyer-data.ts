import { createCollections, type Migration } from '@forecourt/platform';

export const addBuyerData: Migration['up'] = (db) =>
  createCollections(db, { auditLabels: [], takedownNotices: [] });
