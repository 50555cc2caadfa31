import { newId, type ScopedWrite } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { VehicleRecord } from '../../inventory/vehicle.record';
import { Vehicles } from '../../inventory/vehicles.collection';
import type { Photo } from '../../photos/photo';
import { PhotoCleanup } from '../../photos/photo-cleanup';
import { FeedCollections } from '../feed-collections';
import type { FeedChange, FeedRunRecord } from '../feed.records';
import type { CarWrite } from './plan-writes';

/** The only way a run changes cars: each write checks the car's version and keeps a before-image. */
@Injectable()
export class VehicleWriter {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly db: FeedCollections,
    private readonly cleanup: PhotoCleanup,
  ) {}

  /** Call inside the transaction that read the cars. */
  async write(run: FeedRunRecord, writes: CarWrite[]): Promise<void> {
    const at = new Date();
    const written = await this.vehicles
      .of(run)
      .bulkWrite(writes.map((write) => toWrite(write, at)));
    if (written !== writes.length) throw new Error('A car changed after the run had read it');

    const changes = writes.map((write) => ({
      insert: { _id: newId(), runId: run._id, at, ...beforeImage(write) },
    }));
    await this.db.changes.of(run).bulkWrite(changes);
    await this.cleanup.release(writes.flatMap(replacedPhotos));
  }
}

/** A row has only links, so new photos from it replace every stored one. */
function replacedPhotos(write: CarWrite): Photo[] {
  return 'car' in write && write.changes.photos ? write.car.photos : [];
}

function toWrite(write: CarWrite, updatedAt: Date): ScopedWrite<VehicleRecord> {
  if ('create' in write) return { insert: write.create };
  const { _id, version } = write.car;
  return {
    filter: { _id, version },
    update: { $set: { ...write.changes, updatedAt, version: version + 1 } },
  };
}

function beforeImage(write: CarWrite): Pick<FeedChange, 'vehicleId' | 'before' | 'versionAfter'> {
  if ('create' in write) {
    return { vehicleId: write.create._id, before: null, versionAfter: write.create.version };
  }
  const { car, changes } = write;
  const before = Object.entries(car).filter(([field]) => field in changes);
  return { vehicleId: car._id, before: Object.fromEntries(before), versionAfter: car.version + 1 };
}
