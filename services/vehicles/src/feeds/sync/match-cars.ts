import type { VehicleContent, VehicleRecord } from '../../inventory/vehicle.record';
import { describedStockKey, keysNaming } from './car-keys';

export interface ReadableRow {
  key: string;
  content: VehicleContent;
}

export interface Candidates {
  feedId: string;
  /** The dealership's cars that share a VIN or a stock number with a row of the batch. */
  cars: VehicleRecord[];
  /** Those of the cars' keys that some row of the whole file has. */
  keysInFile: Set<string>;
}

/** Answers a function that finds each row's car, and gives no car to two rows. */
export function carMatcher({ feedId, cars, keysInFile }: Candidates) {
  const by = (keyOf: (car: VehicleRecord) => string | null, some: VehicleRecord[]) =>
    new Map(some.map((car) => [keyOf(car) ?? car._id, car]));

  const own = cars.filter((car) => car.feedId === feedId);
  const sold = cars.filter(({ sellingStatus }) => sellingStatus === 'sold');
  const live = cars.filter((car) => car.archivedBy === null && car.sellingStatus !== 'sold');
  const unnamed = own.filter((car) => !keysNaming(car).some((key) => keysInFile.has(key)));
  // Last in a map wins, so a car on the lot is preferred to an archived twin.
  const liveLast = (some: VehicleRecord[]) =>
    some.toSorted((a, b) => Number(a.archivedBy === null) - Number(b.archivedBy === null));

  const liveByVin = by(({ vin }) => vin, live);
  const soldByVin = by(({ vin }) => vin, sold);
  const ownByVin = by(({ vin }) => vin, own);
  const ownByKey = by(({ feedKey }) => feedKey, liveLast(own));
  const unnamedByStock = by(describedStockKey, liveLast(unnamed));
  const taken = new Set<VehicleRecord>();

  return ({ key, content }: ReadableRow): VehicleRecord | undefined => {
    const vin = content.vin ?? '';
    // A row may gain or lose its VIN from one run to the next, but two VINs are two cars.
    const sameStock = unnamedByStock.get(describedStockKey(content) ?? '');
    const car = [
      // First even if it was entered by hand: the feed adopts it.
      liveByVin.get(vin),
      soldByVin.get(vin),
      ownByVin.get(vin),
      ownByKey.get(key),
      vin && sameStock?.vin ? undefined : sameStock,
    ].find((candidate) => candidate && !taken.has(candidate));
    if (car) taken.add(car);
    return car;
  };
}
