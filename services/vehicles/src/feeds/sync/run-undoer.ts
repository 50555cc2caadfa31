import { Injectable } from '@nestjs/common';
import { derivedFrom, hasOfferHistory, type VehicleRecord } from '../../core/vehicle.record';
import { Vehicles } from '../../core/vehicles.collection';
import { parseEntries } from '../shared/entries';
import { FeedCollections } from '../shared/feed-collections';
import type { FeedRunRecord, Progress, RunBatch } from '../shared/run.records';
import { CandidateFinder } from './candidates';
import type { LeasedRun } from './leased-run';
import { VehicleWriter, changeId, type VehicleUpdate } from './run-writer';

/** Puts back what a run overwrote, on each car that nothing has changed since. */
@Injectable()
export class RunUndoer {
  constructor(
    private readonly db: FeedCollections,
    private readonly vehicles: Vehicles,
    private readonly candidates: CandidateFinder,
    private readonly writer: VehicleWriter,
  ) {}

  async undo(run: LeasedRun): Promise<void> {
    for await (const batch of this.db.batchesOf(run.record, { kind: { $ne: 'settled' } })) {
      if (batch.number > run.record.checkpoint)
        await run.commit(() => this.undoBatch(run.record, batch));
    }
  }

  private async undoBatch(run: FeedRunRecord, batch: RunBatch): Promise<Progress> {
    const written = new Map(
      parseEntries(batch).flatMap((entry) =>
        entry.vehicleId && entry.version ? [[entry.vehicleId, entry]] : [],
      ),
    );
    const cars = await this.vehicles
      .of(run)
      .find({ _id: { $in: [...written.keys()] } }, { hint: { _id: 1 } });
    const untouched = cars.filter(({ _id, version }) => written.get(_id)?.version === version);
    const isNew = ({ _id }: VehicleRecord) => written.get(_id)?.verdict === 'created';

    // Offers refer to their car, so one that has had any is only archived.
    const added = untouched.filter(isNew);
    await this.writer.drop(
      run,
      added.filter((car) => !hasOfferHistory(car)),
    );
    const archived = added
      .filter(hasOfferHistory)
      .map((car) => ({ car, changes: { archivedBy: 'feed' as const } }));
    const restored = await this.restorations(
      run,
      untouched.filter((car) => !isNew(car)),
    );
    await this.writer.update(run, [...archived, ...restored]);

    return {
      checkpoint: batch.number,
      done: run.done + written.size,
      notUndone: run.notUndone + written.size - added.length - restored.length,
    };
  }

  private async restorations(run: FeedRunRecord, cars: VehicleRecord[]): Promise<VehicleUpdate[]> {
    const changes = await this.db.changes
      .of(run)
      .find({ _id: { $in: cars.map(({ _id }) => changeId(run, _id)) } });
    const beforeById = new Map(changes.map(({ vehicleId, before }) => [vehicleId, before]));
    const updates = cars.flatMap((car) => {
      const before = beforeById.get(car._id);
      return before ? { car, changes: { ...before, ...derivedFrom({ ...car, ...before }) } } : [];
    });

    // Meanwhile another car may have been listed under the VIN that this one would get back.
    const taken = new Set(
      await this.candidates.liveAmong(
        run,
        updates.flatMap((update) => regainedVin(update) ?? []),
      ),
    );
    return updates.filter((update) => {
      const vin = regainedVin(update);
      return vin === null || (!taken.has(vin) && taken.add(vin));
    });
  }
}

function regainedVin({ car, changes }: VehicleUpdate): string | null {
  const { vin, archivedBy } = { ...car, ...changes };
  return archivedBy === null && (car.archivedBy !== null || vin !== car.vin) ? vin : null;
}
