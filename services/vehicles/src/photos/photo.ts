import type { Picture } from '@forecourt/contracts';
import type { ServiceConfig } from '@forecourt/platform';

export interface StoredPhoto {
  imageKey: string;
  avatarKey: string;
  /** Recognises a retry of the request that brought it. */
  uploadId?: string;
}

/** Uploaded to our storage, or shown from the address that a feed gave. */
export type Photo = StoredPhoto | { sourceUrl: string };

export const isStored = (photo: Photo): photo is StoredPhoto => 'imageKey' in photo;

/** What clients know it by: the `image.key` of its picture. */
export const keyOf = (photo: Photo) => (isStored(photo) ? photo.imageKey : photo.sourceUrl);

/** The address that a feed gave for it, whether or not it has been copied since. */
export const sourceOf = (photo: Photo) => ('sourceUrl' in photo ? photo.sourceUrl : null);

export const MEDIA_PATH = '/media';
export const EXAMPLE_KEY = '00112233445566778899aabbccddeeff.jpg';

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
