import { newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { INDEXES } from '../../core/vehicle-indexes';
import type { VehicleRecord } from '../../core/vehicle.record';
import { Vehicles } from '../../core/vehicles.collection';
import { tallyOf, type Entry } from '../shared/entries';
import { FeedCollections } from '../shared/feed-collections';
import { REASONS } from '../shared/run-messages';
import type { FeedRunRecord } from '../shared/run.records';
import type { FileIndex } from './file-index';
import type { LeasedRun } from './leased-run';
import type { Plan } from './plan-writes';

const BATCH_VEHICLES = 1000;
const IDENTITY = {
  title: 1,
  feedKey: 1,
  vin: 1,
  stockNumber: 1,
  year: 1,
  make: 1,
  model: 1,
  sellingStatus: 1,
} as const;

export interface Leaving {
  /** The feed's cars on the lot. */
  listed: number;
  /** Those of them that the file no longer lists. */
  missing: number;
  /** Those of them that the run is expected to archive. */
  archiving: number;
}

/** Finds the cars that a feed supplied and no longer lists. */
@Injectable()
export class LeavingVehicles {
  constructor(
    private readonly db: FeedCollections,
    private readonly vehicles: Vehicles,
  ) {}

  /** Adds them to the run's batches. It looks before the rows are applied, and `plan` looks again. */
  async stage(run: LeasedRun, file: FileIndex): Promise<Leaving> {
    const { record } = run;
    const batches = this.db.batches.of(record);
    await run.commit(async () => {
      await batches.deleteMany({ runId: record._id, kind: 'leaving' });
      return {};
    });
    const leaving = { listed: file.unchanged.size, missing: 0, archiving: 0 };
    if (!record.archiveMissing) return leaving;

    let number = await batches.count({ runId: record._id });
    for await (const cars of this.unaccountedFor(record, file)) {
      const missing = cars.filter((car) => hasLeft(car, record, file));
      leaving.listed += cars.length;
      leaving.missing += missing.length;
      leaving.archiving += missing.filter(
        (car) => isArchivable(car) && !file.willClaim(car),
      ).length;
      if (missing.length === 0) continue;

      const entries = missing.map(entryFor);
      const batch = {
        runId: record._id,
        number: ++number,
        kind: 'leaving',
        contents: null,
      } as const;
      await run.commit(async () => {
        const packed = { tally: tallyOf(entries), entries: JSON.stringify(entries) };
        await batches.insertMany([{ _id: newId(), ...batch, ...packed, at: new Date() }]);
        return {};
      });
    }
    return leaving;
  }

  /** @param isForecast The rows have not been applied, so cars still have their old keys. */
  async plan(
    run: FeedRunRecord,
    entries: Entry[],
    file: FileIndex,
    isForecast: boolean,
  ): Promise<Plan[]> {
    const ids = entries.flatMap(({ vehicleId }) => vehicleId ?? []);
    const cars = await this.vehicles
      .of(run)
      .find({ _id: { $in: ids }, ...ownVehicles(run) }, { hint: { _id: 1 } });
    const byId = new Map(cars.map((car) => [car._id, car]));

    return entries.map((staged): Plan => {
      const car = byId.get(staged.vehicleId ?? '');
      if (!car || !hasLeft(car, run, file) || (isForecast && file.willClaim(car))) {
        return { entry: { ...staged, verdict: 'waiting' } };
      }
      if (isArchivable(car)) {
        const reason = file.marksSold(car) ? REASONS.markedSold : REASONS.missing;
        const write = { car, changes: { archivedBy: 'feed', leftFeedAt: null } } as const;
        return { entry: { ...staged, verdict: 'archived', reason }, write };
      }
      const entry = { ...staged, verdict: 'flagged', reason: REASONS.promised } as const;
      if (car.leftFeedAt) return { entry };
      return { entry, write: { car, changes: { leftFeedAt: new Date() }, isQuiet: true } };
    });
  }

  /** Walks the index alone, and reads only the cars that no unchanged row stands for. */
  private async *unaccountedFor(
    run: FeedRunRecord,
    file: FileIndex,
  ): AsyncGenerator<VehicleRecord[]> {
    const lot = this.vehicles.of(run);
    const ids: string[] = [];
    const onTheLot = lot.each({ archivedBy: null }, { select: { _id: 1 }, hint: INDEXES.newest });
    for await (const { _id } of onTheLot) if (!file.unchanged.has(_id)) ids.push(_id);

    while (ids.length > 0) {
      const some = { _id: { $in: ids.splice(-BATCH_VEHICLES) }, ...ownVehicles(run) };
      yield await lot.find(some, { select: IDENTITY, hint: { _id: 1 } });
    }
  }
}

/** Only the feed's own cars, and never one that is sold or was brought back by hand. */
function ownVehicles({ feedId }: FeedRunRecord) {
  return {
    feedId,
    feedHash: { $ne: null },
    archivedBy: null,
    sellingStatus: { $ne: 'sold' },
  } as const;
}

const hasLeft = (car: VehicleRecord, run: FeedRunRecord, file: FileIndex) =>
  !file.lists(car) && (!run.hasUnknownRows || file.marksSold(car));

const isArchivable = (car: VehicleRecord) => car.sellingStatus === 'available';

function entryFor({ _id: vehicleId, vin, stockNumber, title }: VehicleRecord): Entry {
  return { verdict: 'waiting', row: null, key: null, vin, stockNumber, title, vehicleId };
}
