// What each request makes of a vehicle's photos as they stand now, whatever its sender last saw.
import { LIMITS, formatCount } from '@forecourt/contracts';
import { createHash } from 'node:crypto';
import { isStored, keyOf, type Photo } from '../core/photos/photo';
import type { Upload } from './photo-uploads';

export interface PhotoEdit {
  photos: Photo[];
  /** For the audit log. */
  summary: string;
}

export const countOfPhotos = (count: number) => formatCount(count, 'photo');

export function appended(photos: Photo[], uploads: Upload[], clientId?: string) {
  const earlier = new Set(photos.filter(isStored).map(({ uploadId }) => uploadId));
  const sent = uploads.map((upload) => (clientId ? identified(upload, clientId) : upload));
  const fresh = sent.filter(({ photo }) => !photo.uploadId || !earlier.has(photo.uploadId));
  const added = fresh.slice(0, Math.max(0, LIMITS.photos.perVehicle - photos.length));
  const all = [...photos, ...added.map(({ photo }) => photo)];
  const sentIds = new Set(sent.map(({ photo }) => photo.uploadId ?? photo.imageKey));
  return {
    photos: all,
    keys: all
      .filter(isStored)
      .filter(({ uploadId, imageKey }) => sentIds.has(uploadId ?? imageKey))
      .map(keyOf),
    summary: `Added ${countOfPhotos(added.length)}.`,
    withoutRoom: fresh.slice(added.length),
  };
}

/** By the picture too, so that a batch can be sent again with its bad file replaced. */
function identified(upload: Upload, clientId: string): Upload {
  const uploadId = createHash('sha256').update(upload.digest).update(clientId).digest('base64url');
  return { ...upload, photo: { ...upload.photo, uploadId } };
}

export function without(photos: Photo[], keys: string[]): PhotoEdit {
  const kept = photos.filter((photo) => !keys.includes(keyOf(photo)));
  return { photos: kept, summary: `Removed ${countOfPhotos(photos.length - kept.length)}.` };
}

/** Photos that `keys` leaves out follow the others, in the order they had. */
export function reordered(photos: Photo[], keys: string[]): PhotoEdit {
  const placeOf = (photo: Photo) => {
    const place = keys.indexOf(keyOf(photo));
    return place === -1 ? keys.length : place;
  };
  const sorted = photos.toSorted((a, b) => placeOf(a) - placeOf(b));
  return { photos: sorted, summary: sorted[0] === photos[0] ? 'Reordered.' : 'Chose a new cover.' };
}
