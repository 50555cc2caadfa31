import { UPLOAD_FEED_ID } from '@forecourt/contracts';
import {
  STALE_HASH,
  contentChanges,
  differing,
  newVehicle,
  type VehicleRecord,
} from '../../core/vehicle.record';
import type { Entry } from '../shared/entries';
import { REASONS } from '../shared/run-messages';
import { identifierIn } from '../../core/vehicle-keys';
import { describeChanges, inWords, labelsOf } from './describe-changes';
import {
  vehicleMatcher,
  goneVehicleMatcher,
  type Candidates,
  type ReadableRow,
} from './match-vehicles';
import { rowHash } from './row-hash';
import { wantedContent, type FileFacts } from './wanted-content';

export type VehicleWrite =
  | { create: Omit<VehicleRecord, 'businessId'> }
  /** A quiet write changes nothing that a dealer could be editing, so it keeps the version. */
  | { car: VehicleRecord; changes: Partial<VehicleRecord>; isQuiet?: boolean };

export interface Plan {
  entry: Entry;
  write?: VehicleWrite;
}

type Decision = Partial<Entry> & Pick<Entry, 'verdict'> & Pick<Plan, 'write'>;
type Link = Pick<VehicleRecord, 'feedId' | 'feedKey' | 'feedHash'>;

/** Answers a function that decides what each of a batch's rows does to its car. */
export function writePlanner(rows: ReadableRow[], candidates: Candidates, file: FileFacts) {
  const takeVehicleFor = vehicleMatcher(candidates, file.supplied);
  const traceOf = goneVehicleMatcher(candidates);
  const locksOf = lockKeeper(rows, candidates);

  return (row: ReadableRow): Decision => {
    const car = takeVehicleFor(row);
    const gone = car?.archivedBy !== null && traceOf(row);
    if (gone && !(car && gone.wasDeleted)) {
      return {
        verdict: 'skipped',
        reason: gone.wasDeleted ? REASONS.droppedHere : REASONS.movedAway,
      };
    }
    const feedHash = rowHash(row.content);
    const link = { feedId: candidates.feedId, feedKey: row.key, feedHash };
    if (!car) {
      const write = { create: Object.assign(newVehicle(row.content), row.settings, link) };
      return { verdict: 'created', price: inWords(row.content, 'priceCents'), write };
    }

    // A sold or deleted car stays so, however long the feed goes on listing it.
    const vehicleId = car._id;
    if (car.sellingStatus === 'sold')
      return { verdict: 'skipped', vehicleId, reason: REASONS.soldHere };
    if (car.archivedBy === 'dealer')
      return { verdict: 'skipped', vehicleId, reason: REASONS.deletedHere };
    const update = planUpdate(car, row, link, locksOf(car, row), file);
    if (escapesTakedown(update.write))
      return { verdict: 'skipped', vehicleId, reason: REASONS.takenDown };
    return { vehicleId, ...update };
  };
}

/** Under another VIN, a later file would no longer know the car and would add it anew. */
function escapesTakedown(write: VehicleWrite | undefined): boolean {
  if (!write || 'create' in write) return false;
  return Boolean(write.car.takedown && write.car.vin) && 'vin' in write.changes;
}

function planUpdate(
  car: VehicleRecord,
  row: ReadableRow,
  link: Link,
  locks: VehicleRecord['lockedFields'],
  file: FileFacts,
): Decision {
  const isAdopted = !file.isUpload && car.feedId !== link.feedId;
  const wanted = wantedContent(car, row, file);
  const wouldLosePhotos =
    isAdopted && car.photos.some((photo) => wanted.photos?.includes(photo) === false);
  const held = wouldLosePhotos ? [...new Set([...locks, 'photos' as const])] : locks;

  const typed = Object.fromEntries(held.map((field) => [field, car[field]]));
  const content = contentChanges(car, { ...wanted, ...typed });
  const lockedFields = file.isUpload ? [...held, ...renamings(car, content)] : held;
  const isChanged = Object.keys(content).length > 0;
  const state = { lockedFields, archivedBy: null, ...linkFor(car, link, isChanged) };
  const changes = { ...content, ...differing<VehicleRecord>(car, state) };

  const kept = labelsOf(differing({ ...car, ...content }, wanted));
  const reasons = [
    car.archivedBy && REASONS.returned,
    isAdopted && REASONS.adopted,
    kept.length > 0 && REASONS.keptTyped(kept),
  ];
  const reason = reasons.filter(Boolean).join(' ') || undefined;
  if (isChanged || isAdopted || car.archivedBy) {
    return {
      verdict: 'updated',
      reason,
      changes: describeChanges(car, content),
      write: { car, changes },
    };
  }
  const write = Object.keys(changes).length > 0 ? { car, changes, isQuiet: true } : undefined;
  return { verdict: 'unchanged', reason, write };
}

/** Like a correction by hand, an upload's is locked, or the feed would not know its car again. */
function renamings(car: VehicleRecord, changes: Partial<VehicleRecord>) {
  if (!car.feedKey || car.feedId === UPLOAD_FEED_ID) return [];
  const identifiers = identifierIn(car.feedKey);
  return (['vin', 'stockNumber'] as const).filter(
    (field) => field in identifiers && field in changes,
  );
}

/** An upload takes no car from the feed or the dealer. The feed's next run has the last word. */
function linkFor(car: VehicleRecord, link: Link, isChanged: boolean): Partial<VehicleRecord> {
  if (link.feedId !== UPLOAD_FEED_ID || car.feedId === UPLOAD_FEED_ID)
    return { ...link, leftFeedAt: null };
  if (car.archivedBy) return { feedHash: null };
  return isChanged && car.feedHash ? { feedHash: STALE_HASH } : {};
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
