import { LIMITS, MEGABYTE } from '@forecourt/contracts';
import { isHeic } from '../../../shared/pictures/picture-files';

const { bytes, perVehicle } = LIMITS.photos;

/** Quick checks before the upload. The server checks the content. */
export function validatePhotoFile(file: File, photosSoFar: number): string | undefined {
  const { name, size, type } = file;
  // Some systems give a picture no type at all.
  if (size === 0 || (type !== '' && !type.startsWith('image/') && !isHeic(file))) {
    return `"${name}" is not a picture.`;
  }
  if (size > bytes) return `"${name}" is over the limit of ${bytes / MEGABYTE} MB.`;
  if (photosSoFar >= perVehicle) return `"${name}" is over the limit of ${perVehicle} photos.`;
  return undefined;
}

/**
 * The order in which to store a vehicle's photos, which someone else may have changed meanwhile.
 * @param placed The keys whose place this dealer chose, in that order.
 * @param goesFirst Whether they come before the vehicle's other photos, which keep their own order.
 */
export function mergeOrder(stored: string[], placed: string[], goesFirst: boolean): string[] {
  const mine = placed.filter((key) => stored.includes(key));
  const others = stored.filter((key) => !mine.includes(key));
  return goesFirst ? [...mine, ...others] : [...others, ...mine];
}
