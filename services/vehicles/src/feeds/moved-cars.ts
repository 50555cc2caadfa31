import { TenantCollection, newId, storedIn, withModels, type Tenant } from '@forecourt/platform';
import { Injectable, Module } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { VehicleRecord } from '../inventory/vehicle.record';
import { vinKey } from './reader';
import { describedStockKey } from './sync/car-keys';

/** What a feed's car leaves behind when it is moved, so that the feed does not create it again. */
@Schema(storedIn('movedCars'))
export class MovedCar {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) vehicleId!: string;
  @Prop({ type: String }) feedId!: string;
  @Prop({ type: String }) feedKey!: string;
  /** The keys that its row may have. */
  @Prop({ type: [String] }) keys!: string[];
  @Prop({ type: Boolean }) hadVin!: boolean;
}

type FeedLink = Pick<VehicleRecord, 'feedId' | 'feedKey' | 'feedHash'>;

@Injectable()
export class MovedCars extends TenantCollection<MovedCar> {
  constructor(@InjectModel(MovedCar.name) model: Model<MovedCar>) {
    super(model);
  }

  knownBy(tenant: Tenant, keys: string[]): Promise<MovedCar[]> {
    return this.of(tenant).find({ keys: { $in: keys } });
  }

  /** Call inside the move. Answers the car's link at its destination: none, unless it is going back. */
  async handOver(car: VehicleRecord, destination: Tenant): Promise<FeedLink> {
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

@Module({ imports: [withModels(MovedCar)], providers: [MovedCars], exports: [MovedCars] })
export class MovedCarsModule {}
