import { Module } from '@nestjs/common';
import { PhotoStorageModule } from '../core/photos/photo-storage.module';
import { ShownVehiclesModule } from '../core/shown-vehicles';
import { VehicleWriterModule } from '../core/vehicle-writer';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { DealsInternalController } from './deals.internal.controller';
import { VehicleQueriesInternalController } from './vehicle-queries.internal.controller';

@Module({
  imports: [
    VehiclesCollectionModule,
    VehicleWriterModule,
    ShownVehiclesModule,
    PhotoStorageModule,
    DealershipSummariesModule,
  ],
  controllers: [DealsInternalController, VehicleQueriesInternalController],
})
export class DealsModule {}
