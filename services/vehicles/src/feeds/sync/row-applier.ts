import { Injectable } from '@nestjs/common';
import { Vehicles } from '../../inventory/vehicles.collection';
import { FeedCollections } from '../feed-collections';
import type { FeedRunRecord } from '../feed.records';
import type { LeasedRun, Progress } from './leased-run';
import { planWrites, type ReadableRow } from './plan-writes';
import { VehicleWriter } from './vehicle-writer';

/** Small enough that a dealer's accept never waits long for a car that a batch has locked. */
const BATCH_ROWS = 250;

/** Turns staged rows into cars, a batch and a checkpoint at a time. */
@Injectable()
export class RowApplier {
  constructor(
    private readonly db: FeedCollections,
    private readonly vehicles: Vehicles,
    private readonly writer: VehicleWriter,
  ) {}

  async apply(run: LeasedRun): Promise<void> {
    while (run.record.phase === 'apply') await run.commit(() => this.applyBatch(run.record));
  }

  private async applyBatch(run: FeedRunRecord): Promise<Progress> {
    const staged = await this.db.stagedRows
      .of(run)
      .find(
        { runId: run._id, row: { $gt: run.checkpoint } },
        { sort: { row: 1 }, limit: BATCH_ROWS },
      );
    const last = staged.at(-1);
    if (!last) return { phase: 'archive' };

    const rows = staged.flatMap(({ keys, content }) => (content ? [{ keys, content }] : []));
    const writes = planWrites(run.feedId, rows, await this.carsFor(run, rows));
    await this.writer.write(run, writes);

    const created = writes.filter((write) => 'create' in write).length;
    const { counts } = run;
    return {
      checkpoint: last.row,
      counts: {
        ...counts,
        created: counts.created + created,
        updated: counts.updated + writes.length - created,
        unchanged: counts.unchanged + rows.length - writes.length,
      },
    };
  }

  private async carsFor(run: FeedRunRecord, rows: ReadableRow[]) {
    const cars = this.vehicles.of(run);
    const vins = rows.flatMap(({ content }) => content.vin ?? []);
    const byVin = await cars.find({ vin: { $in: vins } });
    // Two plain queries, each on its own index; for one with $or the planner may scan the lot.
    const byKey = await cars.find({
      feedKey: { $in: rows.flatMap(({ keys }) => keys) },
      vin: { $nin: vins },
    });
    return [...byVin, ...byKey];
  }
}
