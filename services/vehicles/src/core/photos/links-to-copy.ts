import { isStored, type Photo } from './photo';

/** The `photosDueAt` of a car that should be looked at as soon as possible. */
export const AT_ONCE = new Date(0);

// The names that RFC 2606 reserves for examples, which sample files and tests use.
const EXAMPLE_HOST =
  /^https?:\/\/(?:[^/?#:]+\.)?(?:invalid|test|example|example\.(?:com|net|org))\.?(?:[:/?#]|$)/i;

/** The addresses that the mirror sees to, whether or not they have been copied. */
export const addressesOf = (photos: Photo[]) =>
  photos.flatMap(({ sourceUrl }) => (sourceUrl && !EXAMPLE_HOST.test(sourceUrl) ? sourceUrl : []));

export const linksToCopy = (photos: Photo[]) =>
  addressesOf(photos.filter((photo) => !isStored(photo)));

export const photosDueAt = (photos: Photo[]) => (addressesOf(photos).length > 0 ? AT_ONCE : null);
