// Each rule is a query, so that a feed, its counts and its list of cars left out cannot disagree.
import { AD_CHANNELS, WELL_FORMED_VIN, type AdChannel } from '@forecourt/contracts';
import type { QueryFilter } from 'mongoose';
import { FOR_SALE, type VehicleRecord } from '../inventory/vehicle.record';

type Cars = QueryFilter<VehicleRecord>;

interface Exclusion {
  code: string;
  message: string;
  cars: Cars;
  only?: AdChannel;
}

export const FULL_VIN = new RegExp(WELL_FORMED_VIN, 'i');

const lacking = (code: string, what: string, cars: Cars): Exclusion => ({
  code,
  message: `It has no ${what}.`,
  cars,
});

const EXCLUSIONS: Exclusion[] = [
  { code: 'disabled', message: 'It is disabled.', cars: { enabled: false } },
  { code: 'pending', message: 'An offer on it is accepted.', cars: { sellingStatus: 'pending' } },
  lacking('no_price', 'price', { priceCents: null }),
  lacking('no_photo', 'photo', { photoCount: 0 }),
  lacking('no_year', 'year', { year: null }),
  lacking('no_make', 'make', { make: null }),
  lacking('no_model', 'model', { model: null }),
  lacking('no_mileage', 'mileage', { odometer: null, condition: { $ne: 'new' } }),
  lacking('no_color', 'exterior colour', { exterior: null }),
  {
    code: 'no_vin',
    message: 'Google needs a VIN of 17 characters.',
    cars: { vin: { $not: FULL_VIN } },
    only: 'google',
  },
  {
    code: 'title_not_clean',
    message: 'Google takes only cars with a clean title.',
    cars: { titleStatus: { $nin: ['clean', null] } },
    only: 'google',
  },
];

/** With no channel, those of either. */
export function exclusionsOf(channel: AdChannel | undefined): Exclusion[] {
  const channels = channel ? [channel] : AD_CHANNELS;
  return EXCLUSIONS.filter(({ only }) => !only || channels.includes(only));
}

const anyExcluded = (channel?: AdChannel) => exclusionsOf(channel).map(({ cars }) => cars);

export const advertisedOn = (channel: AdChannel): Cars => ({
  ...FOR_SALE,
  $nor: anyExcluded(channel),
});

/** Sold and archived cars are no longer stock, so nobody misses them. */
export const leftOutOf = (channel?: AdChannel): Cars => ({
  archivedBy: null,
  sellingStatus: { $ne: 'sold' },
  $or: anyExcluded(channel),
});
