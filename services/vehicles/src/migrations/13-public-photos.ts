import { createCollections, type Migration } from '@forecourt/platform';

/** Serving a photo looks for a vehicle that shows it. `stored_photos` finds it by its larger size. */
export const addAvatarIndex: Migration['up'] = (db) =>
  createCollections(db, {
    vehicles: [
      {
        name: 'stored_avatars',
        key: { 'photos.avatarKey': 1 },
        partialFilterExpression: { 'photos.avatarKey': { $exists: true } },
      },
    ],
  });
