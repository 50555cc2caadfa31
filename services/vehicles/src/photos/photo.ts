import type { Picture } from '@forecourt/contracts';
import type { ServiceConfig } from '@forecourt/platform';

export interface StoredPhoto {
  imageKey: string;
  avatarKey: string;
}

/** Uploaded to our storage, or shown from the address that a feed gave. */
export type Photo = StoredPhoto | { sourceUrl: string };

export const isStored = (photo: Photo): photo is StoredPhoto => 'imageKey' in photo;

export const MEDIA_PATH = '/media';

/** A path on the gateway, or a feed's own address. */
export function avatarLocation(photo: Photo): string {
  return 'sourceUrl' in photo ? photo.sourceUrl : `${MEDIA_PATH}/${photo.avatarKey}`;
}

export function toPicture(photo: Photo, config: ServiceConfig): Picture {
  if ('sourceUrl' in photo) {
    const linked = { url: photo.sourceUrl, key: photo.sourceUrl };
    return { image: linked, avatar: linked };
  }
  const stored = (key: string) => ({ url: config.absoluteUrl(`${MEDIA_PATH}/${key}`), key });
  return { image: stored(photo.imageKey), avatar: stored(photo.avatarKey) };
}
