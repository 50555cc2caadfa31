import { odometerIn, toCents } from '@forecourt/contracts';
import { between, containing, given } from '@forecourt/platform';
import type { QueryFilter } from 'mongoose';
import { makeKeyOf, matchingSearch } from '../inventory/search-text';
import type { VehicleRecord } from '../inventory/vehicle.record';
import type { ListingSearch } from './listing.inputs';

export type Conditions = QueryFilter<VehicleRecord>;

const cents = (amount?: number) => (amount === undefined ? undefined : toCents(amount));
const kilometres = (value?: number) =>
  value === undefined ? undefined : odometerIn('km', { value, unit: 'mi' });

/** Feeds write "SEDAN" for "Sedan". */
const inAnyCase = (text?: string) =>
  text === undefined ? undefined : new RegExp(`^${containing(text).source}$`, 'i');

/** The words and the ranges, within which the other filters' values are counted. */
export function uncountedConditions(search: ListingSearch): Conditions {
  return given({
    searchText: matchingSearch(search.q),
    priceCents: between(cents(search.minPrice), cents(search.maxPrice)),
    year: between(search.minYear, search.maxYear),
    odometerKm: between(undefined, kilometres(search.maxMiles)),
  });
}

export function conditionsOf(search: ListingSearch): Conditions {
  return given({
    ...uncountedConditions(search),
    makeKey: search.make && makeKeyOf(search.make),
    model: inAnyCase(search.model),
    bodyStyle: inAnyCase(search.bodyStyle),
    fuelType: inAnyCase(search.fuelType),
    condition: search.condition,
  });
}
