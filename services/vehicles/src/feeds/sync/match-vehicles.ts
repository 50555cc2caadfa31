import { UPLOAD_FEED_ID } from '@forecourt/contracts';
import type { VehicleContent, VehicleRecord } from '../../core/vehicle.record';
import type { MovedVehicle } from '../../core/moved-vehicles';
import { stockKey as plainStockKey, vinKey, type ExportedSettings } from '@forecourt/feed-reader';
import {
  describedStockKey,
  keysNaming,
  stockKeyAsSupplied,
  withVaguerKeys,
} from '../../core/vehicle-keys';

export interface ReadableRow {
  key: string;
  stockKey: string | null;
  ownId: string | null;
  content: VehicleContent;
  settings?: ExportedSettings;
}

export interface Candidates {
  feedId: string;
  /** The dealership's cars that share a VIN, a stock number or a key with a row of the batch. */
  cars: VehicleRecord[];
  /** The keys of the whole file's rows. */
  keysInFile: ReadonlySet<string>;
  movedAway: MovedVehicle[];
  /** Those VINs typed on archived `cars` that a live car has by now. */
  liveVins: string[];
}

/** Answers a function that finds each row's car, and gives no car to two rows. */
export function vehicleMatcher(
  { feedId, cars, keysInFile }: Candidates,
  supplied: readonly string[],
) {
  const by = (keyOf: (car: VehicleRecord) => string | null, some: VehicleRecord[]) =>
    new Map(some.map((car) => [keyOf(car) ?? car._id, car]));

  // Without a VIN, a feed's row finds only cars that came from a file. An upload's finds any.
  const own = cars.filter(
    (car) => feedId === UPLOAD_FEED_ID || car.feedId === feedId || car.feedId === UPLOAD_FEED_ID,
  );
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
  const anyByVin = by(({ vin }) => vin, liveLast(cars));
  const exportedById = by(({ _id }) => _id, feedId === UPLOAD_FEED_ID ? cars : []);
  const ownByKey = by(
    ({ feedKey }) => feedKey,
    liveLast(own.filter((car) => !answersToAnotherRow(car))),
  );
  const unnamedByStock = by((car) => stockKeyAsSupplied(car, supplied), liveLast(unnamed));
  const taken = new Set<VehicleRecord>();

  return ({ key, stockKey, ownId, content }: ReadableRow): VehicleRecord | undefined => {
    const vin = content.vin ?? '';
    // A row may gain or lose its VIN from one run to the next, but two VINs are two cars.
    const stockKeys = stockKey && !vin ? withVaguerKeys(stockKey) : [stockKey ?? ''];
    const sameStock = stockKeys.map((some) => unnamedByStock.get(some)).find(Boolean);
    // A row that was copied to add a car still has the id of the one that it was copied from.
    const exported = exportedById.get(ownId ?? '');
    const isCopy = exported && exportKey(exported) !== key && keysInFile.has(exportKey(exported));
    const car = [
      // First even if it was entered by hand: the feed adopts it.
      liveByVin.get(vin),
      soldByVin.get(vin),
      anyByVin.get(vin),
      isCopy ? undefined : exported,
      ownByKey.get(key),
      vin && sameStock?.vin ? undefined : sameStock,
    ].find((candidate) => candidate && !taken.has(candidate));
    if (car) taken.add(car);
    return car;
  };
}

/** The key of a car's row in our own export. */
function exportKey(car: VehicleRecord): string {
  return car.vin ? vinKey(car.vin) : (describedStockKey(car) ?? plainStockKey(car._id));
}

/** Answers a function that finds what a row's car left behind, if it was moved or dropped. */
export function goneVehicleMatcher({ feedId, movedAway }: Candidates) {
  // An upload is the dealer's own doing, so it may add again a car that they once deleted.
  const traces = movedAway.filter(({ wasDeleted }) => !wasDeleted || feedId !== UPLOAD_FEED_ID);
  const byKey = (some: MovedVehicle[]) =>
    new Map(some.flatMap((gone) => gone.keys.map((key) => [key, gone])));
  const [all, withoutVin] = [byKey(traces), byKey(traces.filter(({ hadVin }) => !hadVin))];
  return ({ key, stockKey }: ReadableRow) => all.get(key) ?? withoutVin.get(stockKey ?? '');
}
