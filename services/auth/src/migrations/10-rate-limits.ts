import { addRateLimits, type Migration } from '@forecourt/platform';

/** No limit is higher, and a tally also counted the tries that it refused. */
const MAX_USES = 100;

/** Nothing reads these keys now, and a buyer's erasure would not find the address in them. */
const UNUSED_KEYS = /^(codes-sent|codes-tried|wrong-password):/;

export const moveToRateLimits: Migration['up'] = async (db) => {
  await addRateLimits(db);
  const uses = {
    $map: { input: { $range: [0, { $min: ['$count', MAX_USES] }] }, in: '$expiresAt' },
  };
  await db
    .collection('tallies')
    .aggregate([
      { $match: { _id: { $not: UNUSED_KEYS }, expiresAt: { $gt: new Date() } } },
      { $project: { uses, expiresAt: 1 } },
      { $merge: 'rateLimits' },
    ])
    .toArray();
  await db.dropCollection('tallies');

  // Release fa02d46 made this index, which nothing reads.
  const dealerships = db.collection('dealerships');
  if (await dealerships.indexExists('isSummaryStale_1'))
    await dealerships.dropIndex('isSummaryStale_1');
};
