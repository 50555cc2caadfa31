import { createHash } from 'node:crypto';
import {
  contentChanges,
  differing,
  newVehicle,
  type VehicleRecord,
} from '../../inventory/vehicle.record';
import { carMatcher, movedCarMatcher, type Candidates, type ReadableRow } from './match-cars';

export type CarWrite =
  | { create: Omit<VehicleRecord, 'businessId'> }
  | { car: VehicleRecord; changes: Partial<VehicleRecord> };

/** Decides what a batch of rows does to its cars. An unchanged row writes nothing. */
export function planWrites(rows: ReadableRow[], candidates: Candidates): CarWrite[] {
  const takeCarFor = carMatcher(candidates);
  const wasMovedAway = movedCarMatcher(candidates.movedAway);
  const locksOf = lockKeeper(rows, candidates);
  return rows.flatMap((row): CarWrite[] => {
    const car = takeCarFor(row);
    const feedHash = createHash('sha256').update(JSON.stringify(row.content)).digest('base64url');
    const link = { feedId: candidates.feedId, feedKey: row.key, feedHash };
    if (car?.archivedBy !== null && wasMovedAway(row)) return [];
    if (!car) return [{ create: { ...newVehicle(row.content), ...link } }];

    // A sold or deleted car stays so, however long the feed goes on listing it.
    if (car.sellingStatus === 'sold' || car.archivedBy === 'dealer') return [];
    if (car.feedHash === feedHash && car.archivedBy === null) return [];

    const lockedFields = locksOf(car, row);
    const locked = Object.fromEntries(lockedFields.map((field) => [field, car[field]]));
    const content = { ...row.content, vin: feedsVin(car, row), ...locked };
    const changes = {
      ...contentChanges(car, content),
      ...differing(car, { ...link, lockedFields, archivedBy: null }),
    };
    return [{ car, changes }];
  });
}

/** Answers a function that gives a car's locks, less that of a typed VIN which it cannot keep. */
function lockKeeper(rows: ReadableRow[], { liveVins }: Candidates) {
  const claimed = new Set([...liveVins, ...rows.map(({ content }) => content.vin)]);
  return ({ archivedBy, vin, lockedFields }: VehicleRecord, row: ReadableRow) => {
    if (
      archivedBy === null ||
      vin === null ||
      vin === row.content.vin ||
      !lockedFields.includes('vin')
    )
      return lockedFields;
    // While the car was archived, its VIN may have gone to another.
    if (claimed.has(vin)) return lockedFields.filter((field) => field !== 'vin');
    claimed.add(vin);
    return lockedFields;
  };
}

/** A blank cell does not unlearn a VIN, unless the car is archived and may have lost it. */
function feedsVin(car: VehicleRecord, { content }: ReadableRow): string | null {
  return content.vin ?? (car.archivedBy === null ? car.vin : null);
}
