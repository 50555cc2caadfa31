import { Injectable } from '@nestjs/common';
import { INDEXES, RENAMED_FEED_CARS } from '../../inventory/vehicle-indexes';
import type { VehicleRecord } from '../../inventory/vehicle.record';
import { Vehicles } from '../../inventory/vehicles.collection';
import { FeedCollections } from '../feed-collections';
import type { FeedRunRecord } from '../feed.records';
import { MovedCars } from '../moved-cars';
import { describedStockKey, keysNaming } from './car-keys';
import type { LeasedRun, Progress } from './leased-run';
import type { Candidates, ReadableRow } from './match-cars';
import { planWrites } from './plan-writes';
import { VehicleWriter } from './vehicle-writer';

/** Small enough that a dealer's accept never waits long for a car that a batch has locked. */
const BATCH_ROWS = 250;

/** Turns staged rows into cars, a batch and a checkpoint at a time. */
@Injectable()
export class RowApplier {
  constructor(
    private readonly db: FeedCollections,
    private readonly vehicles: Vehicles,
    private readonly movedCars: MovedCars,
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

    const rows = staged.flatMap(({ key, content }) => (content ? [{ key, content }] : []));
    const writes = planWrites(rows, await this.candidatesFor(run, rows));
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

  private async candidatesFor(run: FeedRunRecord, rows: ReadableRow[]): Promise<Candidates> {
    const lot = this.vehicles.of(run);
    const vins = rows.flatMap(({ content }) => content.vin ?? []);
    const byVin = await lot.find({ vin: { $in: vins } });

    // Only for rows that a VIN has not settled, since many cars may share a number such as "NEW".
    const known = new Set(byVin.map(({ vin }) => vin));
    const unsettled = rows.map(({ content }) => content).filter(({ vin }) => !known.has(vin));
    const stockNumbers = (hasVin: boolean) =>
      unsettled.flatMap(({ vin, stockNumber }) => (Boolean(vin) === hasVin && stockNumber) || []);
    const byStock = [
      ...(await lot.find({ stockNumber: { $in: stockNumbers(true) }, vin: null })),
      ...(await lot.find({ stockNumber: { $in: stockNumbers(false) } })),
    ];

    // Neither finds a car whose VIN or stock number the dealer has corrected.
    const keys = rows.map(({ key }) => key);
    const renamed = await lot.find(
      { ...RENAMED_FEED_CARS, feedKey: { $in: keys } },
      { hint: INDEXES.renamedFeedCars },
    );

    const cars = [
      ...new Map([...byVin, ...byStock, ...renamed].map((car) => [car._id, car])).values(),
    ];
    const { listed } = await this.db.keysInFile(run, [...byStock, ...renamed].flatMap(keysNaming));
    const stockKeys = rows.flatMap(({ content }) => describedStockKey(content) ?? []);
    return {
      feedId: run.feedId,
      cars,
      keysInFile: new Set([...listed, ...keys]),
      movedAway: await this.movedCars.knownBy(run, [...keys, ...stockKeys]),
      liveVins: await this.liveVinsAmong(run, cars),
    };
  }

  private async liveVinsAmong(run: FeedRunRecord, cars: VehicleRecord[]): Promise<string[]> {
    const typed = cars.flatMap(
      ({ archivedBy, lockedFields, vin }) =>
        (archivedBy && lockedFields.includes('vin') && vin) || [],
    );
    if (typed.length === 0) return [];
    const live = await this.vehicles
      .of(run)
      .find({ vin: { $in: typed }, archivedBy: null, sellingStatus: { $ne: 'sold' } });
    return live.flatMap(({ vin }) => vin ?? []);
  }
}
