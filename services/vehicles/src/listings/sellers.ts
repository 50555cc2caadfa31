import type { Coordinates, DealershipContact } from '@forecourt/contracts';
import { invalid } from '@forecourt/platform';
import type { DealershipSummary } from '../dealerships/dealership-summaries';
import { milesBetween } from './distance';
import type { ListingSearch } from './listing.inputs';

/** A dealership whose cars a search covers. */
export interface Seller {
  id: string;
  contact: DealershipContact;
  distanceMiles: number | null;
}

export function positionOf(search: ListingSearch, isNeeded = false): Coordinates | null {
  const { latitude, longitude, withinMiles } = search;
  if (latitude !== undefined && longitude !== undefined) return { latitude, longitude };
  if (!isNeeded && (latitude ?? longitude ?? withinMiles) === undefined) return null;
  const missing = latitude === undefined ? 'latitude' : 'longitude';
  throw invalid({ [missing]: 'Distance needs both latitude and longitude.' });
}

/** Those in reach. A dealership with no location is never within a distance. */
export function sellersAmong(
  dealerships: DealershipSummary[],
  position: Coordinates | null,
  withinMiles = Infinity,
): Seller[] {
  return dealerships
    .map(({ _id: id, contact, location }) => ({
      id,
      contact,
      distanceMiles: position && location ? milesBetween(position, location) : null,
    }))
    .filter(({ distanceMiles }) => (distanceMiles ?? Infinity) <= withinMiles);
}

/** Those with no location come last, in either direction. */
export function byDistance(sellers: Seller[], direction: 1 | -1): Seller[] {
  const rank = ({ distanceMiles }: Seller) =>
    distanceMiles === null ? Number.MAX_SAFE_INTEGER : distanceMiles * direction;
  return sellers.toSorted((a, b) => rank(a) - rank(b));
}
