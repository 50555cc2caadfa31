import { Injectable } from '@nestjs/common';
import { Vehicles } from '../../inventory/vehicles.collection';
import { FeedCollections } from '../feed-collections';
import type { FeedRunRecord } from '../feed.records';
import type { LeasedRun } from './leased-run';
import { VehicleWriter } from './vehicle-writer';

const BATCH_CARS = 500;

/** Finds and archives the cars that a feed supplied and no longer lists. */
@Injectable()
export class LeavingCars {
  constructor(
    private readonly db: FeedCollections,
    private readonly vehicles: Vehicles,
    private readonly writer: VehicleWriter,
  ) {}

  async count(run: FeedRunRecord): Promise<{ leaving: number; listed: number }> {
    let leaving = 0;
    for await (const ids of this.idsInBatches(run)) leaving += ids.length;
    return { leaving, listed: await this.vehicles.of(run).count(archivable(run)) };
  }

  async archive(run: LeasedRun): Promise<void> {
    for await (const ids of this.idsInBatches(run.record)) {
      await run.commit(async () => {
        const { record } = run;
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

  private async *idsInBatches(run: FeedRunRecord): AsyncGenerator<string[]> {
    if (run.hasUnknownRows) return;
    for (let after = ''; ;) {
      const cars = await this.vehicles
        .of(run)
        .find(
          { ...archivable(run), _id: { $gt: after } },
          { sort: { _id: 1 }, limit: BATCH_CARS, select: { feedKey: 1 } },
        );
      const last = cars.at(-1);
      if (!last) return;
      after = last._id;

      const keys = cars.flatMap(({ feedKey }) => feedKey ?? []);
      const rows = await this.db.stagedRows
        .of(run)
        .find({ runId: run._id, keys: { $in: keys } }, { select: { keys: 1 } });
      const inFile = new Set<string | null>(rows.flatMap((row) => row.keys));
      const leaving = cars.filter(({ feedKey }) => !inFile.has(feedKey));
      if (leaving.length > 0) yield leaving.map(({ _id }) => _id);
    }
  }
}

/** Only the feed's own cars, and never one that is promised or sold to a buyer. */
function archivable({ feedId }: FeedRunRecord) {
  return { feedId, archivedBy: null, sellingStatus: 'available' } as const;
}
