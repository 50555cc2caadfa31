import { createCollections, type Migration } from '@forecourt/platform';

/** `RelistingsService` takes the marked sales from there. */
export const addRelistings: Migration['up'] = async (db) => {
  await createCollections(db, {
    boughtBackSales: [{ key: { businessId: 1, soldAt: 1 } }],
    offers: [{ key: { isSaleUnchecked: 1 }, sparse: true }],
  });
  await db
    .collection('offers')
    .updateMany({ closedAt: { $type: 'date' } }, { $set: { isSaleUnchecked: true } });
};
