import type { Picture } from '@forecourt/contracts';
import type { ServiceConfig } from '@forecourt/platform';

export interface PhotoKeys {
  imageKey: string;
  avatarKey: string;
}

export interface StoredPhoto extends PhotoKeys {
  /** Set on the copy of a feed's photo, whose files other vehicles may share. */
  sourceUrl?: string;
  /** Recognizes a retry of the request that brought it. */
  uploadId?: string;
}

/** In our storage, or shown from the address that a feed gave. */
export type Photo = StoredPhoto | { sourceUrl: string };

export const isStored = (photo: Photo): photo is StoredPhoto => 'imageKey' in photo;

/** What clients know it by: the `image.key` of its picture. Being copied does not change it. */
export const keyOf = (photo: Photo) =>
  isStored(photo) ? (photo.sourceUrl ?? photo.imageKey) : photo.sourceUrl;

/** The address that a feed gave for it, whether or not it has been copied since. */
export const sourceOf = (photo: Photo) => photo.sourceUrl ?? null;

export const MEDIA_PATH = '/media';
export const EXAMPLE_KEY = '00112233445566778899aabbccddeeff.jpg';

/** A path on the gateway, or a feed's own address. */
export function avatarLocation(photo: Photo): string {
  return isStored(photo) ? `${MEDIA_PATH}/${photo.avatarKey}` : photo.sourceUrl;
}

export function toPicture(photo: Photo, config: ServiceConfig): Picture {
  if (!isStored(photo)) {
    const linked = { url: photo.sourceUrl, key: photo.sourceUrl };
    return { image: linked, avatar: linked };
  }
  const stored = (key: string) => ({ url: config.absoluteUrl(`${MEDIA_PATH}/${key}`), key });
  return {
    image: { ...stored(photo.imageKey), key: keyOf(photo) },
    avatar: stored(photo.avatarKey),
  };
}
