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
  return rows.flatMap((row): CarWrite[] => {
    const car = takeCarFor(row);
    const feedHash = createHash('sha256').update(JSON.stringify(row.content)).digest('base64url');
    const link = { feedId: candidates.feedId, feedKey: row.key, feedHash };
    if (car?.archivedBy !== null && wasMovedAway(row)) return [];
    if (!car) return [{ create: { ...newVehicle(row.content), ...link } }];

    // A sold or deleted car stays so, however long the feed goes on listing it.
    if (car.sellingStatus === 'sold' || car.archivedBy === 'dealer') return [];
    if (car.feedHash === feedHash && car.archivedBy === null) return [];

    const locked = Object.fromEntries(car.lockedFields.map((field) => [field, car[field]]));
    const content = { ...row.content, ...locked, vin: vinAfter(car, row) };
    const changes = {
      ...contentChanges(car, content),
      ...differing(car, { ...link, archivedBy: null }),
    };
    return [{ car, changes }];
  });
}

function vinAfter(car: VehicleRecord, { content }: ReadableRow): string | null {
  // An archived car's VIN may belong to another car by now.
  if (car.archivedBy !== null) return content.vin;
  // A blank cell does not unlearn a VIN.
  return car.lockedFields.includes('vin') ? car.vin : (content.vin ?? car.vin);
}
