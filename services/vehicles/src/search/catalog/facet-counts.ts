import { LIMITS, LOCALE, type Facet, type FacetCount } from '@forecourt/contracts';
import { makeKeyOf } from '../../core/search-text';

export type FacetValues = Record<Facet, string | null>;

/** How many vehicles have exactly these values. */
export interface Combination {
  values: FacetValues;
  keys: FacetValues;
  count: number;
}

type Chosen = Partial<FacetValues>;

/** Feeds write "SEDAN" for "Sedan". */
const keyOf = (facet: Facet, value: string) =>
  facet === 'make' ? makeKeyOf(value) : value.toLowerCase();

export function keysOf(values: Chosen): FacetValues {
  const key = (facet: Facet) => (values[facet] ? keyOf(facet, values[facet]) : null);
  return {
    make: key('make'),
    model: key('model'),
    bodyStyle: key('bodyStyle'),
    fuelType: key('fuelType'),
    condition: key('condition'),
  };
}

export const fitsChoice = (keys: FacetValues, chosen: FacetValues) =>
  (chosen.make === null || chosen.make === keys.make) &&
  (chosen.model === null || chosen.model === keys.model) &&
  (chosen.bodyStyle === null || chosen.bodyStyle === keys.bodyStyle) &&
  (chosen.fuelType === null || chosen.fuelType === keys.fuelType) &&
  (chosen.condition === null || chosen.condition === keys.condition);

/** A filter's own choice is set aside, so that its other values still show what they would find. */
export function countFacet(facet: Facet, combinations: Combination[], chosen: Chosen) {
  // A model goes with its make, so choosing one must not hide the other makes.
  const others = keysOf({ ...chosen, [facet]: null, ...(facet === 'make' && { model: null }) });
  const fits = ({ keys }: Combination) => fitsChoice(keys, others);

  const spellings = new Map<string, number>();
  for (const { values, count } of combinations.filter(fits)) {
    const value = values[facet];
    if (value) spellings.set(value, (spellings.get(value) ?? 0) + count);
  }

  const merged = new Map<string, FacetCount>();
  const counted = [...spellings].map(([value, count]) => ({ value, count }));
  for (const spelling of counted.sort(mostCommonFirst)) {
    const key = keyOf(facet, spelling.value);
    const mostCommon = merged.get(key);
    if (mostCommon) mostCommon.count += spelling.count;
    else merged.set(key, spelling);
  }
  return [...merged.values()].sort(mostCommonFirst).slice(0, LIMITS.storefront.valuesPerFilter);
}

const mostCommonFirst = (a: FacetCount, b: FacetCount) =>
  b.count - a.count || a.value.localeCompare(b.value, LOCALE);
