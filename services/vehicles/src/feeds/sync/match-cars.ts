import type { VehicleContent, VehicleRecord } from '../../inventory/vehicle.record';
import type { MovedCar } from '../moved-cars';
import { vinKey } from '../reader';
import { describedStockKey, keysNaming } from './car-keys';

export interface ReadableRow {
  key: string;
  content: VehicleContent;
}

export interface Candidates {
  feedId: string;
  /** The dealership's cars that share a VIN, a stock number or a key with a row of the batch. */
  cars: VehicleRecord[];
  /** Those of the cars' keys that some row of the whole file has. */
  keysInFile: Set<string>;
  movedAway: MovedCar[];
  /** Those VINs typed on archived `cars` that a live car has by now. */
  liveVins: string[];
}

/** Answers a function that finds each row's car, and gives no car to two rows. */
export function carMatcher({ feedId, cars, keysInFile }: Candidates) {
  const by = (keyOf: (car: VehicleRecord) => string | null, some: VehicleRecord[]) =>
    new Map(some.map((car) => [keyOf(car) ?? car._id, car]));

  const own = cars.filter((car) => car.feedId === feedId);
  const sold = cars.filter(({ sellingStatus }) => sellingStatus === 'sold');
  const live = cars.filter((car) => car.archivedBy === null && car.sellingStatus !== 'sold');
  const unnamed = own.filter((car) => !keysNaming(car).some((key) => keysInFile.has(key)));
  // Last in a map wins, so a car on the lot is preferred to an archived twin, and a twin that the
  // dealer deleted to one that the feed could revive.
  const rank = ({ archivedBy }: VehicleRecord) => ['feed', 'dealer', null].indexOf(archivedBy);
  const liveLast = (some: VehicleRecord[]) => some.toSorted((a, b) => rank(a) - rank(b));
  // The dealer gave it a VIN that has its own row, and that row has the better claim.
  const answersToAnotherRow = ({ vin, feedKey, lockedFields }: VehicleRecord) =>
    vin !== null &&
    lockedFields.includes('vin') &&
    vinKey(vin) !== feedKey &&
    keysInFile.has(vinKey(vin));

  const liveByVin = by(({ vin }) => vin, live);
  const soldByVin = by(({ vin }) => vin, sold);
  const ownByVin = by(({ vin }) => vin, liveLast(own));
  const ownByKey = by(
    ({ feedKey }) => feedKey,
    liveLast(own.filter((car) => !answersToAnotherRow(car))),
  );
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

/** Answers a function that says whether a row is that of a car which went to another dealership. */
export function movedCarMatcher(movedAway: MovedCar[]) {
  const keys = new Set(movedAway.flatMap((moved) => moved.keys));
  const keysWithoutVin = new Set(movedAway.flatMap((moved) => (moved.hadVin ? [] : moved.keys)));
  return ({ key, content }: ReadableRow): boolean =>
    keys.has(key) || keysWithoutVin.has(describedStockKey(content) ?? '');
}
