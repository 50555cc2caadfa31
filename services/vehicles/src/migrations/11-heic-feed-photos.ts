import type { Migration } from '@forecourt/platform';
import { copyIdOf, type KeptPhoto } from '../core/photos/kept-photo.record';

const HEIC_ADDRESS = /\.hei[cf]\b/i;

/** Feed photos that were given up for being HEIC are links that most browsers cannot show. */
export const retryHeicFeedPhotos: Migration['up'] = async (db) => {
  const vehicles = db.collection<{ _id: string; photos: { sourceUrl?: string }[] }>('vehicles');
  const linked = { sourceUrl: HEIC_ADDRESS, imageKey: { $exists: false } };
  const found = vehicles.find({ photos: { $elemMatch: linked } }, { projection: { photos: 1 } });
  for await (const { _id, photos } of found) {
    const addresses = photos.flatMap(({ sourceUrl }) => sourceUrl ?? []);
    const ids = addresses.filter((address) => HEIC_ADDRESS.test(address)).map(copyIdOf);
    const now = new Date();
    await db
      .collection<KeptPhoto>('keptPhotos')
      .updateMany(
        { _id: { $in: ids }, isStored: false },
        { $set: { attempts: 0, tryAt: now, createdAt: now } },
      );
    await vehicles.updateOne({ _id }, { $set: { photosDueAt: new Date(0) } });
  }
};
