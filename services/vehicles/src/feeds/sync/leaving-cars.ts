import { Injectable } from '@nestjs/common';
import { INDEXES } from '../../inventory/vehicle-indexes';
import type { VehicleRecord } from '../../inventory/vehicle.record';
import { Vehicles } from '../../inventory/vehicles.collection';
import { FeedCollections } from '../feed-collections';
import type { FeedRunRecord } from '../feed.records';
import { describedStockKey, keysNaming } from './car-keys';
import type { LeasedRun } from './leased-run';
import { VehicleWriter } from './vehicle-writer';

const BATCH_CARS = 500;
const IDENTITY = { feedKey: 1, vin: 1, stockNumber: 1, year: 1, make: 1, model: 1 } as const;

/** Finds and archives the cars that a feed supplied and no longer lists. */
@Injectable()
export class LeavingCars {
  constructor(
    private readonly db: FeedCollections,
    private readonly vehicles: Vehicles,
    private readonly writer: VehicleWriter,
  ) {}

  /** Before the rows are applied, when a car whose row gained or lost its VIN has its old key. */
  async foresee(run: FeedRunRecord): Promise<{ leaving: number; listed: number }> {
    let leaving = 0;
    for await (const cars of this.inBatches(run)) {
      const stockKeys = cars.flatMap((car) => describedStockKey(car) ?? []);
      const rows = await this.db.stagedRows
        .of(run)
        .find({ runId: run._id, stockKey: { $in: stockKeys } }, { select: { stockKey: 1 } });
      const staying = new Set(rows.map(({ stockKey }) => stockKey));
      leaving += cars.filter((car) => !staying.has(describedStockKey(car))).length;
    }
    return { leaving, listed: await this.vehicles.of(run).count(archivable(run), INDEXES.newest) };
  }

  async archive(run: LeasedRun): Promise<void> {
    for await (const leaving of this.inBatches(run.record)) {
      await run.commit(async () => {
        const { record } = run;
        const ids = leaving.map(({ _id }) => _id);
        const cars = await this.vehicles
          .of(record)
          .find({ _id: { $in: ids }, ...archivable(record) });
        await this.writer.write(
          record,
          cars.map((car) => ({ car, changes: { archivedBy: 'feed' } })),
        );
        return { counts: { ...record.counts, archived: record.counts.archived + cars.length } };
      });
    }
  }

  private async *inBatches(run: FeedRunRecord): AsyncGenerator<VehicleRecord[]> {
    for (let after = ''; ;) {
      const cars = await this.vehicles
        .of(run)
        .find(
          { ...archivable(run), _id: { $gt: after } },
          { sort: { _id: 1 }, limit: BATCH_CARS, select: IDENTITY, hint: INDEXES.newest },
        );
      const last = cars.at(-1);
      if (!last) return;
      after = last._id;

      const { listed, sold } = await this.db.keysInFile(run, cars.flatMap(keysNaming));
      const leaving = cars.filter((car) => {
        const isAmong = (keys: Set<string>) => keysNaming(car).some((key) => keys.has(key));
        return !isAmong(listed) && (!run.hasUnknownRows || isAmong(sold));
      });
      if (leaving.length > 0) yield leaving;
    }
  }
}

/** Only the feed's own cars, and never one that is promised, sold or brought back by hand. */
function archivable({ feedId }: FeedRunRecord) {
  return { feedId, feedHash: { $ne: null }, archivedBy: null, sellingStatus: 'available' } as const;
}
