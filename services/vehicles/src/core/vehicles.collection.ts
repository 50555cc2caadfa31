import { DealershipCollection } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { VehicleRecord } from './vehicle.record';

@Injectable()
export class Vehicles extends DealershipCollection<VehicleRecord> {
  constructor(@InjectModel(VehicleRecord.name) model: Model<VehicleRecord>) {
    super(model, '_id');
  }

  async anyHasPhoto(imageKey: string): Promise<boolean> {
    return (await this.acrossDealerships.exists({ 'photos.imageKey': imageKey })) !== null;
  }
}
