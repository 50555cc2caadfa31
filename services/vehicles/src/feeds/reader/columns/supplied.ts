import type { FeedField } from '@forecourt/contracts';
import type { FeedVehicle, TableRecord } from '../types';
import { readCondition } from '../values/state';
import { PRICE_FIELDS, type ColumnMap } from './column-map';

/** The fields that each of a vehicle's values is read from. */
const SOURCES: Record<keyof FeedVehicle, readonly FeedField[]> = {
  title: ['title', 'make', 'model'],
  vin: ['vin'],
  stockNumber: ['stockNumber', 'ownId'],
  year: ['year'],
  make: ['make'],
  model: ['model'],
  trim: ['trim'],
  condition: ['condition', 'isNew', 'isUsed', 'isCertified'],
  odometer: ['odometer'],
  bodyStyle: ['bodyStyle'],
  madeIn: ['madeIn'],
  driveType: ['driveType'],
  driveTrain: ['driveTrain'],
  interior: ['interior'],
  exterior: ['exterior'],
  transmission: ['transmission'],
  engine: ['engine'],
  fuelType: ['fuelType'],
  mileageCity: ['mileageCity'],
  mileageHighway: ['mileageHighway'],
  description: ['description'],
  knownIssues: ['knownIssues'],
  priceCents: PRICE_FIELDS,
  currency: PRICE_FIELDS,
  photoUrls: ['photos'],
};

/** The values that the file has a column for. */
export function suppliedBy(map: ColumnMap, sample: TableRecord[]): (keyof FeedVehicle)[] {
  // A status column counts as one for the condition only if it holds new and used.
  const statesCondition = sample.some(({ cells }) => readCondition(cells, map) !== null);
  return (Object.keys(SOURCES) as (keyof FeedVehicle)[]).filter(
    (name) =>
      SOURCES[name].some((field) => map[field]) || (name === 'condition' && statesCondition),
  );
}
