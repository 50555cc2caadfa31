import { addRateLimits, createCollections, type Migration } from '@forecourt/platform';

const DAY_SECONDS = 86_400;
const DAY_MS = DAY_SECONDS * 1000;

export const addSharedLimits: Migration['up'] = async (db) => {
  await createCollections(db, {
    photoHosts: [{ key: { until: 1 }, expireAfterSeconds: DAY_SECONDS }],
  });
  await addRateLimits(db);
  // Reports of the last day go on counting against their buyer.
  const endsAt = { $add: ['$createdAt', DAY_MS] };
  await db
    .collection('listingReports')
    .aggregate([
      { $match: { buyer: { $ne: null }, createdAt: { $gt: new Date(Date.now() - DAY_MS) } } },
      {
        $group: {
          _id: { $concat: ['listing-reports:', '$buyer.id'] },
          uses: { $push: endsAt },
          expiresAt: { $max: endsAt },
        },
      },
      { $merge: 'rateLimits' },
    ])
    .toArray();
};
