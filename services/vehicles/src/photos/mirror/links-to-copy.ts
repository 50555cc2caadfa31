import { isStored, type Photo } from '../photo';

/** The `photosDueAt` of a car that should be looked at as soon as possible. */
export const AT_ONCE = new Date(0);

// The names that RFC 2606 reserves for examples, which sample files and tests use.
const EXAMPLE_HOST =
  /^https?:\/\/(?:[^/?#:]+\.)?(?:invalid|test|example|example\.(?:com|net|org))\.?(?:[:/?#]|$)/i;

const isWorthCopying = (photo: Photo): photo is { sourceUrl: string } =>
  !isStored(photo) && !EXAMPLE_HOST.test(photo.sourceUrl);

export const linksToCopy = (photos: Photo[]) =>
  photos.filter(isWorthCopying).map(({ sourceUrl }) => sourceUrl);

export const photosDueAt = (photos: Photo[]) => (photos.some(isWorthCopying) ? AT_ONCE : null);
