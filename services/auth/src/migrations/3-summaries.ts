import type { Migration } from '@forecourt/platform';

/** The other services' copies lack the new fields, so every dealership is published again. */
export const markSummariesStale: Migration['up'] = async (db) => {
  const dealerships = db.collection('dealerships');
  await dealerships.createIndexes([
    { key: { groupId: 1 } },
    { key: { isSummaryStale: 1 }, sparse: true },
  ]);
  await dealerships.updateMany({}, { $set: { isSummaryStale: true } });
};
