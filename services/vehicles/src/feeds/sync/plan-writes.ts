import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  derivedFrom,
  newVehicle,
  type VehicleContent,
  type VehicleRecord,
} from '../../inventory/vehicle.record';

export interface ReadableRow {
  keys: string[];
  content: VehicleContent;
}

export type CarWrite =
  | { create: Omit<VehicleRecord, 'businessId'> }
  | { car: VehicleRecord; changes: Partial<VehicleRecord> };

/** Decides what a batch of rows does to the cars it may be about. An unchanged row writes nothing. */
export function planWrites(feedId: string, rows: ReadableRow[], cars: VehicleRecord[]): CarWrite[] {
  const takeCarFor = matcher(feedId, cars);
  return rows.flatMap((row): CarWrite[] => {
    const car = takeCarFor(row);
    const feedHash = createHash('sha256').update(JSON.stringify(row.content)).digest('base64url');
    const link = { feedId, feedKey: row.keys[0] ?? null, feedHash };
    if (!car) return [{ create: { ...newVehicle(row.content), ...link } }];

    // A sold car stays sold, however long the feed goes on listing it.
    if (car.sellingStatus === 'sold') return [];
    if (car.feedHash === feedHash && car.archivedBy === null) return [];

    const locked = Object.fromEntries(car.lockedFields.map((field) => [field, car[field]]));
    const content = { ...row.content, ...locked };
    const wanted = { ...content, ...derivedFrom(content), ...link, archivedBy: null };
    const changes = Object.entries(wanted).filter(
      ([field, value]) => !isDeepStrictEqual(car[field as keyof VehicleRecord], value),
    );
    return [{ car, changes: Object.fromEntries(changes) }];
  });
}

/** Finds each row's car, and gives no car to two rows. */
function matcher(feedId: string, cars: VehicleRecord[]) {
  const isLive = (car: VehicleRecord) => car.archivedBy === null && car.sellingStatus !== 'sold';
  const by = (field: 'vin' | 'feedKey', wanted: (car: VehicleRecord) => boolean) =>
    new Map(cars.filter((car) => car[field] && wanted(car)).map((car) => [car[field], car]));

  const liveByVin = by('vin', isLive);
  const soldByVin = by('vin', (car) => car.sellingStatus === 'sold');
  const ownByKey = by('feedKey', (car) => car.feedId === feedId);
  const taken = new Set<VehicleRecord>();

  return ({ keys, content: { vin } }: ReadableRow): VehicleRecord | undefined => {
    // A live car with the VIN comes first even if it was entered by hand: the feed adopts it.
    const candidates = [
      liveByVin.get(vin),
      soldByVin.get(vin),
      ...keys.map((key) => ownByKey.get(key)),
    ];
    const car = candidates.find((candidate) => candidate && !taken.has(candidate));
    if (car) taken.add(car);
    return car;
  };
}
