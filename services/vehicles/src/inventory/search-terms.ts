import type { VehicleDetails } from '@forecourt/contracts';

/** Dealers know a car by the last digits of its VIN. */
const VIN_ENDING_LENGTHS = [4, 5, 6, 7, 8];

/** Letters and digits only, so that nothing a user types has a meaning in a pattern. */
function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

type Searchable = Pick<
  VehicleDetails,
  'title' | 'year' | 'make' | 'model' | 'trim' | 'bodyStyle' | 'stockNumber' | 'vin'
>;

export function searchTermsOf(car: Searchable): string[] {
  const names = [
    car.title,
    car.year,
    car.make,
    car.model,
    car.trim,
    car.bodyStyle,
    car.stockNumber,
  ];
  // "F-150" and "F150" must each be found by either spelling.
  const nameTerms = names
    .join(' ')
    .split(/\s+/)
    .flatMap((name) => {
      const joined = wordsOf(name).join('');
      return [joined, ...wordsOf(name), ...(joined.match(/\p{L}+|\p{N}+/gu) ?? [])];
    });
  const vin = wordsOf(car.vin ?? '').join('');
  const vinTerms = [vin, ...VIN_ENDING_LENGTHS.map((length) => vin.slice(-length))];
  return [...new Set([...nameTerms, ...vinTerms])].filter(Boolean);
}

/** Matches cars that have, for each word of the query, a term that starts with it. */
export function matchingSearch(query: string | undefined): { $all: RegExp[] } | undefined {
  if (query === undefined) return undefined;
  return { $all: wordsOf(query).map((word) => new RegExp(`^${word}`)) };
}
