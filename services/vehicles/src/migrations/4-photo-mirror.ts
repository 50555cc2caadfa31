import { createCollections } from '@forecourt/platform';
import type { mongo } from 'mongoose';

export async function addPhotoMirror(db: mongo.Db): Promise<void> {
  const vehicles = db.collection('vehicles');
  const unmarked = { photosDueAt: { $exists: false } };
  await vehicles.updateMany(
    { ...unmarked, 'photos.sourceUrl': { $exists: true } },
    { $set: { photosDueAt: new Date(0) } },
  );
  await vehicles.updateMany(unmarked, { $set: { photosDueAt: null } });

  await createCollections(db, {
    vehicles: [
      {
        name: 'stored_photos',
        key: { 'photos.imageKey': 1 },
        // A car that a sync has just made has only links, and so costs this index nothing.
        partialFilterExpression: { 'photos.imageKey': { $exists: true } },
      },
    ],
    keptPhotos: [{ key: { checkAt: 1 } }],
  });
}
