import { LOCKABLE_FIELDS, type LockableField } from '@forecourt/contracts';
import { identifierIn } from './vehicle-keys';
import { fieldInWords, type Change } from './vehicle-changes';
import {
  STALE_HASH,
  contentChanges,
  type VehicleContent,
  type VehicleRecord,
} from './vehicle.record';

const wireName = (field: keyof VehicleContent): LockableField => {
  if (field === 'priceCents' || field === 'currency') return 'price';
  return field === 'photos' ? 'pictures' : field;
};

export function locksOn({ lockedFields }: VehicleRecord): LockableField[] {
  const locked = lockedFields.map(wireName);
  return LOCKABLE_FIELDS.filter((field) => locked.includes(field));
}

/** The values stay until the next run, which cannot take the vehicle for unchanged. */
export function release(vehicle: VehicleRecord, wanted: LockableField[]): Change | null {
  const fields = locksOn(vehicle).filter((field) => wanted.includes(field));
  if (fields.length === 0) return null;
  const set = {
    ...contentChanges(vehicle, identifierInFeed(vehicle, fields)),
    lockedFields: vehicle.lockedFields.filter((field) => !fields.includes(wireName(field))),
    feedHash: vehicle.feedHash === null ? null : STALE_HASH,
  };
  const detail = `Released the ${fields.map(fieldInWords).join(', ')}.`;
  return { set, action: 'vehicle.released', detail };
}

/**
 * A run finds a vehicle by its key only while its VIN or stock number is locked. So the one that its
 * row goes by is put back at once, or the row would make a second vehicle.
 */
function identifierInFeed({ feedKey }: VehicleRecord, released: LockableField[]) {
  const { vin, stockNumber } = feedKey ? identifierIn(feedKey) : {};
  if (vin && released.includes('vin')) return { vin };
  return stockNumber && released.includes('stockNumber') ? { stockNumber } : {};
}
