import type { DealerCaller, Events, OperatorCaller } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  EventPublisher,
  Transactions,
  actorOf,
  duplicatedValue,
  notFound,
  type AuditInput,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { MovedVehicles } from './moved-vehicles';
import { PhotoCleanup } from './photos/photo-cleanup';
import { VehicleEvents } from './vehicle-events';
import { assertNotTakenDown, type Change, type Rule } from './vehicle-changes';
import { publishFeedPresence } from './feed-presence';
import { hasOfferHistory, toLotSale, type VehicleRecord } from './vehicle.record';
import { Vehicles } from './vehicles.collection';

export interface ChangedVehicle extends Change {
  car: VehicleRecord;
}

/** A dealer, or the operator at work on one dealership's car. */
type Author = DealerCaller | (OperatorCaller & { businessId: string });

const VIN_TAKEN = 'You already list a car with this VIN.';

/** Few enough that one order to remove their files is carried out within its lease. */
const PHOTOS_PER_ORDER = 500;

const toDeed = ({ car, set, action, detail }: ChangedVehicle): AuditInput => ({
  action,
  record: { id: car._id, label: set?.title ?? car.title },
  detail,
});

/** Writes a dealer's changes to cars, with all that must follow from them. */
@Injectable()
export class CarWriter {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly events: EventPublisher,
    private readonly cleanup: PhotoCleanup,
    private readonly movedVehicles: MovedVehicles,
    private readonly vehicleEvents: VehicleEvents,
  ) {}

  /** Answers the car as it now stands, or as it last stood if it was dropped. */
  change(caller: DealerCaller, vehicleId: string, rule: Rule): Promise<VehicleRecord> {
    const work = async () => {
      const lot = this.vehicles.of(caller);
      const car = await lot.findOne({ _id: vehicleId });
      if (!car) throw notFound('vehicle');
      const change = rule(car);
      if (!change) return car;

      await this.write(caller, [{ car, ...change }]);
      return (await lot.findOne({ _id: vehicleId })) ?? car;
    };
    return this.refusingTakenVin(caller, this.transactions.runSerialized(vehicleId, work));
  }

  /** Call inside the transaction that read the cars, which is repeated if one changes meanwhile. */
  async write(caller: Author, changes: ChangedVehicle[]): Promise<void> {
    for (const { car, set } of changes) {
      // Under another VIN, an import would no longer know it and would add it anew.
      if (car.vin && set?.vin !== undefined && set.vin !== car.vin)
        assertNotTakenDown(car, 'given another VIN');
      const vin = set?.vin ?? (set?.businessId ? car.vin : null);
      if (vin) await this.refuseTakenDownVin({ ...car, ...set, vin });
    }
    const lot = this.vehicles.of(caller);
    const updatedAt = new Date();
    const updates = changes.flatMap(({ car: { _id }, set }) =>
      set ? { filter: { _id }, update: { $set: { ...set, updatedAt }, $inc: { version: 1 } } } : [],
    );
    const [only, ...others] = updates;
    // A bulk write's error would not say which VIN is taken.
    if (only && others.length === 0) await lot.update(only.filter, only.update);
    else await lot.bulkWrite(updates);
    await this.drop(
      caller,
      changes.flatMap(({ car, set }) => (set ? [] : car)),
    );
    for (const reason of ['sold', 'deleted', 'moved'] as const)
      await this.endOffers(caller, changes, reason);
    for (const change of changes) await this.publishRelisting(caller, change);
    await publishFeedPresence(
      this.events,
      caller,
      changes.map(({ car, set }) => ({ car, changes: set ?? {} })),
    );
    await this.vehicleEvents.announceChanges(caller, caller.kind, changes);
    await this.audit.record(caller, ...changes.map(toDeed));
  }

  /** A car that was taken down, then sold or deleted, must not come back as a new one. */
  async refuseTakenDownVin(car: Pick<VehicleRecord, '_id' | 'businessId' | 'vin'>): Promise<void> {
    if (!car.vin) return;
    const twin = await this.vehicles
      .of(car)
      .findOne({ 'takedown.vin': car.vin, _id: { $ne: car._id } });
    if (twin) assertNotTakenDown(twin, 'listed again under its VIN');
  }

  /** The unique index decides, so that two requests at once cannot both get a VIN. */
  async refusingTakenVin<Result>(caller: DealerCaller, write: Promise<Result>): Promise<Result> {
    try {
      return await write;
    } catch (error) {
      const vin = duplicatedValue(error, 'vin');
      if (vin === undefined) throw error;
      const first = await this.vehicles
        .of(caller)
        .findOne({ vin, archivedBy: null, sellingStatus: { $ne: 'sold' } });
      throw new AppError(
        409,
        'vin_taken',
        VIN_TAKEN,
        { VIN: VIN_TAKEN },
        { vehicleId: first?._id },
      );
    }
  }

  private async drop(caller: Author, cars: VehicleRecord[]): Promise<void> {
    if (cars.length === 0) return;
    await this.vehicles.of(caller).deleteMany({ _id: { $in: cars.map(({ _id }) => _id) } });
    await this.movedVehicles.bury(caller, cars);
    const photos = cars.flatMap((car) => car.photos);
    while (photos.length > 0) await this.cleanup.release(photos.splice(0, PHOTOS_PER_ORDER));
  }

  private async publishRelisting(caller: Author, change: ChangedVehicle): Promise<void> {
    const { car, set, relistReason: reason } = change;
    if (!reason) return;
    const { heldByOfferId: offerId, soldAt } = car;
    await this.events.publish('relisted', {
      reason,
      actor: actorOf(caller),
      businessId: caller.businessId,
      vehicleId: car._id,
      offersFrom: set?.offersFrom ?? car.offersFrom,
      offerId,
      lotSale: !offerId && soldAt ? toLotSale({ ...car, soldAt }) : null,
    });
  }

  private async endOffers(
    caller: Author,
    changes: ChangedVehicle[],
    reason: Events['offSale']['reason'],
  ): Promise<void> {
    const cars = changes
      .filter(({ car, endsOffers }) => endsOffers === reason && hasOfferHistory(car))
      .map(({ car, set }) => ({
        vehicleId: car._id,
        offersFrom: set?.offersFrom ?? car.offersFrom,
      }));
    if (cars.length === 0) return;
    const { businessId } = caller;
    await this.events.publish('offSale', { reason, actor: actorOf(caller), businessId, cars });
  }
}
