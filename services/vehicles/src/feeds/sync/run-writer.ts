import { BLANK_DETAILS, LIMITS } from '@forecourt/contracts';
import { EventPublisher } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { publishFeedPresence } from '../../core/feed-presence';
import type { VehicleRecord } from '../../core/vehicle.record';
import { Vehicles } from '../../core/vehicles.collection';
import { type Photo } from '../../core/photos/photo';
import { PhotoCleanup } from '../../core/photos/photo-cleanup';
import { VehicleEvents, asCreated, newsOf } from '../../core/vehicle-events';
import type { Entry } from '../shared/entries';
import { FeedCollections } from '../shared/feed-collections';
import { inDays } from '../shared/feed.record';
import type { FeedRunRecord } from '../shared/run.records';
import type { VehicleWrite, Plan } from './plan-writes';

export type VehicleUpdate = Extract<VehicleWrite, { car: unknown }>;

export const changeId = (run: FeedRunRecord, vehicleId: string) => `${run._id}:${vehicleId}`;

/** The only way a run changes cars. Call inside the transaction that read them. */
@Injectable()
export class VehicleWriter {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly db: FeedCollections,
    private readonly cleanup: PhotoCleanup,
    private readonly events: EventPublisher,
    private readonly vehicleEvents: VehicleEvents,
  ) {}

  /** Answers the entries, each with what an undo needs to find its car unchanged. */
  async carryOut(run: FeedRunRecord, plans: Plan[]): Promise<Entry[]> {
    const writes = plans.flatMap(({ write }) => write ?? []);
    const updates = writes.filter((write) => 'car' in write);
    // First, since one of them may give up the VIN of a new car.
    await this.update(run, updates);
    const added = writes.flatMap((write) => ('create' in write ? write.create : []));
    await this.vehicles.of(run).insertMany(added);
    await this.vehicleEvents.announce(run, 'feed', added.map(asCreated));

    const at = new Date();
    await this.db.changes.of(run).insertMany(
      updates
        .filter(({ isQuiet }) => !isQuiet)
        .map(({ car, changes }) => ({
          _id: changeId(run, car._id),
          runId: run._id,
          vehicleId: car._id,
          before: Object.fromEntries(
            Object.entries({ ...BLANK_DETAILS, ...car }).filter(([field]) => field in changes),
          ),
          versionAfter: car.version + 1,
          at,
        })),
    );
    return plans.map(({ entry, write }) => Object.assign(entry, write && whereWritten(write)));
  }

  /** Each write checks the car's version. */
  async update(run: FeedRunRecord, updates: VehicleUpdate[]): Promise<void> {
    const updatedAt = new Date();
    const written = await this.vehicles.of(run).bulkWrite(
      updates.map(({ car: { _id, version }, changes, isQuiet }) => ({
        filter: { _id, version },
        update: { $set: isQuiet ? changes : { ...changes, updatedAt, version: version + 1 } },
      })),
    );
    if (written !== updates.length) throw new Error('A car changed after the run had read it');
    await publishFeedPresence(this.events, run, updates);
    const news = updates.flatMap(({ car, changes, isQuiet }) =>
      isQuiet ? [] : newsOf({ car, set: changes }),
    );
    await this.vehicleEvents.announce(run, 'feed', news);
    await this.releaseAfterUndoTime(updates.flatMap(droppedPhotos));
  }

  async drop(run: FeedRunRecord, cars: VehicleRecord[]): Promise<void> {
    if (cars.length === 0) return;
    await this.vehicles.of(run).deleteMany({ _id: { $in: cars.map(({ _id }) => _id) } });
    await this.vehicleEvents.announce(
      run,
      'feed',
      cars.map((car) => newsOf({ car, set: null })),
    );
    await this.releaseAfterUndoTime(cars.flatMap(({ photos }) => photos));
  }

  private releaseAfterUndoTime(photos: Photo[]): Promise<void> {
    return this.cleanup.releaseLater(photos, inDays(LIMITS.feed.undoDays + 1));
  }
}

function droppedPhotos({ car, changes: { photos } }: VehicleUpdate): Photo[] {
  if (!photos) return [];
  const kept = new Set(photos.map((photo) => JSON.stringify(photo)));
  return car.photos.filter((photo) => !kept.has(JSON.stringify(photo)));
}

function whereWritten(write: VehicleWrite): Partial<Entry> {
  if ('create' in write) return { vehicleId: write.create._id, version: write.create.version };
  return write.isQuiet ? {} : { version: write.car.version + 1 };
}
