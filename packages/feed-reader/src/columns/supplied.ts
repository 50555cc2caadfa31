import { VEHICLE_FIELD_NAMES, mapFields, type FeedField } from '@forecourt/contracts';
import { isMostly } from '../core/sample';
import type { FeedVehicle, TableRecord } from '../core/types';
import { isVehicleName } from '../values/makes';
import { readCondition } from '../values/state';
import { PRICE_FIELDS, firstText, type ColumnMap } from '../core/column-map';

/** The fields that each of a vehicle's values is read from. */
const SOURCES: Record<keyof FeedVehicle, readonly FeedField[]> = {
  ...mapFields(VEHICLE_FIELD_NAMES, (name) => [name]),
  stockNumber: ['stockNumber', 'ownId'],
  condition: ['condition', 'isNew', 'isUsed', 'isCertified'],
  priceCents: PRICE_FIELDS,
  currency: PRICE_FIELDS,
  photoUrls: ['photos'],
};

/** The values that the file has a column for. */
export function suppliedBy(map: ColumnMap, sample: TableRecord[]): (keyof FeedVehicle)[] {
  const isNamed = isMostly(sample, ({ cells }) => isVehicleName(firstText(cells, map.title)));
  // These may stand in another field's column: new and used under Status, or a year in the title.
  const implied: Partial<Record<keyof FeedVehicle, boolean>> = {
    condition: sample.some(({ cells }) => readCondition(cells, map) !== null),
    year: isNamed,
    make: isNamed,
  };
  return (Object.keys(SOURCES) as (keyof FeedVehicle)[]).filter(
    (name) => SOURCES[name].some((field) => map[field]) || implied[name],
  );
}
