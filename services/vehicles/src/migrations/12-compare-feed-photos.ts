import { DAY_MS } from '@forecourt/contracts';
import type { Migration } from '@forecourt/platform';

/** Queues the vehicles whose feed photos are all copied, spread over a week to spare their hosts. */
export const queueCopiedFeedPhotos: Migration['up'] = async (db) => {
  const copied = { sourceUrl: { $exists: true }, imageKey: { $exists: true } };
  const withinAWeek = { $add: ['$$NOW', { $multiply: [{ $rand: {} }, 7 * DAY_MS] }] };
  await db
    .collection('vehicles')
    .updateMany({ photosDueAt: null, photos: { $elemMatch: copied } }, [
      { $set: { photosDueAt: withinAWeek } },
    ]);
};
