import type { Coordinates } from '@forecourt/contracts';
import { invalid } from '@forecourt/platform';
import type { DealershipSummary } from '../dealerships/dealership-summaries';
import { milesBetween } from './distance';
import type { ListingSearch } from './search.inputs';

export function positionOf(search: ListingSearch, isNeeded = false): Coordinates | null {
  const { latitude, longitude, withinMiles } = search;
  if (latitude !== undefined && longitude !== undefined) return { latitude, longitude };
  if (!isNeeded && (latitude ?? longitude ?? withinMiles) === undefined) return null;
  const missing = latitude === undefined ? 'latitude' : 'longitude';
  throw invalid({ [missing]: 'Distance needs both latitude and longitude.' });
}

export function milesTo({ location }: DealershipSummary, position: Coordinates | null) {
  return position && location ? milesBetween(position, location) : null;
}

/** A dealership with no location is never within a distance. */
export function withinRange(
  dealerships: DealershipSummary[],
  position: Coordinates | null,
  withinMiles?: number,
): DealershipSummary[] {
  if (withinMiles === undefined) return dealerships;
  return dealerships.filter(
    (dealership) => (milesTo(dealership, position) ?? Infinity) <= withinMiles,
  );
}

/** Those with no location come last, in either direction. */
export function byDistance(
  dealerships: DealershipSummary[],
  position: Coordinates | null,
  direction: 1 | -1,
): { _id: string }[] {
  const ranked = dealerships.map((dealership) => {
    const miles = milesTo(dealership, position);
    return {
      _id: dealership._id,
      rank: miles === null ? Number.MAX_SAFE_INTEGER : miles * direction,
    };
  });
  // The id breaks ties, so that every replica answers the same page.
  return ranked.sort((a, b) => a.rank - b.rank || (a._id < b._id ? -1 : 1));
}
