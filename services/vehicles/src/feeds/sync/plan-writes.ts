import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { derivedFrom, newVehicle, type VehicleRecord } from '../../inventory/vehicle.record';
import { carMatcher, type Candidates, type ReadableRow } from './match-cars';

export type CarWrite =
  | { create: Omit<VehicleRecord, 'businessId'> }
  | { car: VehicleRecord; changes: Partial<VehicleRecord> };

/** Decides what a batch of rows does to its cars. An unchanged row writes nothing. */
export function planWrites(rows: ReadableRow[], candidates: Candidates): CarWrite[] {
  const takeCarFor = carMatcher(candidates);
  return rows.flatMap((row): CarWrite[] => {
    const car = takeCarFor(row);
    const feedHash = createHash('sha256').update(JSON.stringify(row.content)).digest('base64url');
    const link = { feedId: candidates.feedId, feedKey: row.key, feedHash };
    if (!car) return [{ create: { ...newVehicle(row.content), ...link } }];

    // A sold car stays sold, however long the feed goes on listing it.
    if (car.sellingStatus === 'sold') return [];
    if (car.feedHash === feedHash && car.archivedBy === null) return [];

    // A blank cell does not unlearn a VIN. An archived car's may belong to another car by now.
    const vin = row.content.vin ?? (car.archivedBy === null ? car.vin : null);
    const locked = Object.fromEntries(car.lockedFields.map((field) => [field, car[field]]));
    const content = { ...row.content, ...locked, vin };
    const wanted = { ...content, ...derivedFrom(content), ...link, archivedBy: null };
    const changes = Object.entries(wanted).filter(
      ([field, value]) => !isDeepStrictEqual(car[field as keyof VehicleRecord], value),
    );
    return [{ car, changes: Object.fromEntries(changes) }];
  });
}
