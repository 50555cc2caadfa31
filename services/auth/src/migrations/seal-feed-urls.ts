import type { KeyedBox } from '@forecourt/platform';
import type { mongo } from 'mongoose';

/**
 * Encrypts the feed addresses that are stored in clear. It has no number and runs when auth
 * starts, because `forecourt migrate` is not given `ENCRYPTION_KEY`.
 */
export async function sealFeedUrls(db: mongo.Db, secrets: KeyedBox): Promise<void> {
  const dealerships = db.collection<{ _id: string; feed: { maskedUrl: string } }>('dealerships');
  const inClear = dealerships.find(
    { 'feed.maskedUrl': { $exists: true } },
    { projection: { feed: 1 } },
  );
  for await (const {
    _id,
    feed: { maskedUrl },
  } of inClear) {
    await dealerships.updateOne(
      { _id, 'feed.maskedUrl': maskedUrl },
      {
        $set: { 'feed.sealedUrl': maskedUrl ? secrets.seal(maskedUrl) : null },
        $unset: { 'feed.maskedUrl': '' },
      },
    );
  }
}
