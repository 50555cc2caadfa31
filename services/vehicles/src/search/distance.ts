import type { Coordinates } from '@forecourt/contracts';

const EARTH_RADIUS_MILES = 3958.8;

const radians = (degrees: number) => (degrees * Math.PI) / 180;
const haversine = (degrees: number) => Math.sin(radians(degrees) / 2) ** 2;

/** Along a great circle, to a tenth of a mile. */
export function milesBetween(from: Coordinates, to: Coordinates): number {
  const narrowing = Math.cos(radians(from.latitude)) * Math.cos(radians(to.latitude));
  const spread =
    haversine(to.latitude - from.latitude) + narrowing * haversine(to.longitude - from.longitude);
  const miles = 2 * EARTH_RADIUS_MILES * Math.asin(Math.sqrt(Math.min(1, spread)));
  return Math.round(miles * 10) / 10;
}
