import { sourceOf, type Photo } from '../../core/photos/photo';

/** A row's photos, with the vehicle's own in place of each that it has already, copied or not. */
export function photosFor(
  linked: Photo[],
  stored: Photo[],
  addressOf: (photo: Photo) => string,
): Photo[] {
  const byAddress = new Map(
    stored.flatMap((photo) => [
      [addressOf(photo), photo] as const,
      [sourceOf(photo), photo] as const,
    ]),
  );
  return linked.map((photo) => byAddress.get(sourceOf(photo) ?? '') ?? photo);
}
