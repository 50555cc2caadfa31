import { FACETS, LIMITS, LOCALE, type Facet, type FacetCount } from '@forecourt/contracts';
import { makeKeyOf } from '../inventory/search-text';

/** How many cars have exactly these values. */
export interface Combination {
  values: Partial<Record<Facet, string | null>>;
  count: number;
}

type Chosen = Partial<Record<Facet, string>>;

const keyOf = (facet: Facet, value: string) =>
  facet === 'make' ? makeKeyOf(value) : value.toLowerCase();

/** A filter's own choice is set aside, so that its other values still show what they would find. */
export function countFacet(facet: Facet, combinations: Combination[], chosen: Chosen) {
  // A model goes with its make, so choosing one must not hide the other makes.
  const setAside: Facet[] = facet === 'make' ? ['make', 'model'] : [facet];
  const others = FACETS.filter((other) => !setAside.includes(other) && chosen[other]);
  const fits = ({ values }: Combination) =>
    others.every(
      (other) => keyOf(other, values[other] ?? '') === keyOf(other, chosen[other] ?? ''),
    );

  const spellings = new Map<string, number>();
  for (const { values, count } of combinations.filter(fits)) {
    const value = values[facet];
    if (value) spellings.set(value, (spellings.get(value) ?? 0) + count);
  }

  const merged = new Map<string, FacetCount>();
  const counted = [...spellings].map(([value, count]) => ({ value, count }));
  for (const spelling of counted.sort(commonestFirst)) {
    const key = keyOf(facet, spelling.value);
    const commonest = merged.get(key);
    if (commonest) commonest.count += spelling.count;
    else merged.set(key, spelling);
  }
  return [...merged.values()].sort(commonestFirst).slice(0, LIMITS.storefront.valuesPerFilter);
}

const commonestFirst = (a: FacetCount, b: FacetCount) =>
  b.count - a.count || a.value.localeCompare(b.value, LOCALE);
