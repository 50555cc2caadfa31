import {
  DealershipCollection,
  newId,
  storedIn,
  withModels,
  type DealershipKey,
} from '@forecourt/platform';
import { Injectable, Module } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { VehicleRecord } from './vehicle.record';
import { vinKey } from '@forecourt/feed-reader';
import { describedStockKey } from './vehicle-keys';

/** What a car leaves behind when it is moved or dropped, so that the feed does not create it again. */
@Schema(storedIn('movedCars'))
export class MovedVehicle {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) vehicleId!: string;
  @Prop({ type: String }) feedId!: string | null;
  @Prop({ type: String }) feedKey!: string | null;
  /** The keys that its row may have. */
  @Prop({ type: [String] }) keys!: string[];
  @Prop({ type: Boolean }) hadVin!: boolean;
  @Prop({ type: Boolean }) wasDeleted?: true;
}

type FeedLink = Pick<VehicleRecord, 'feedId' | 'feedKey' | 'feedHash'>;

@Injectable()
export class MovedVehicles extends DealershipCollection<MovedVehicle> {
  constructor(@InjectModel(MovedVehicle.name) model: Model<MovedVehicle>) {
    super(model);
  }

  knownBy(owner: DealershipKey, keys: string[]): Promise<MovedVehicle[]> {
    return this.of(owner).find({ keys: { $in: keys } });
  }

  /** Call inside the transaction that drops cars which the dealer entered and has now deleted. */
  async bury(owner: DealershipKey, cars: VehicleRecord[]): Promise<void> {
    const unlinked = { feedId: null, feedKey: null, hadVin: true, wasDeleted: true } as const;
    const traces = cars.flatMap(({ _id: vehicleId, vin }) =>
      vin ? { _id: newId(), vehicleId, keys: [vinKey(vin)], ...unlinked } : [],
    );
    // Not the caller itself, whose key may be for one car and so unable to add records.
    await this.of({ businessId: owner.businessId }).insertMany(traces);
  }

  /** Call inside the move. Answers the car's link at its destination: none, unless it is going back. */
  async handOver(car: VehicleRecord, destination: DealershipKey): Promise<FeedLink> {
    const { _id: vehicleId, feedId, feedKey, vin } = car;
    if (feedId && feedKey) {
      const keys = [feedKey, vin ? vinKey(vin) : feedKey, describedStockKey(car) ?? feedKey];
      await this.of(car).insert({
        _id: newId(),
        vehicleId,
        feedId,
        feedKey,
        keys: [...new Set(keys)],
        hadVin: vin !== null,
      });
    }
    const earlier = await this.of(destination).findOne({ vehicleId });
    if (earlier) await this.of(destination).deleteMany({ vehicleId });
    return { feedId: earlier?.feedId ?? null, feedKey: earlier?.feedKey ?? null, feedHash: null };
  }
}

@Module({
  imports: [withModels(MovedVehicle)],
  providers: [MovedVehicles],
  exports: [MovedVehicles],
})
export class MovedVehiclesModule {}
