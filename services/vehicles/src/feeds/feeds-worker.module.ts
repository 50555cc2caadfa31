import { Module } from '@nestjs/common';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { VehiclesCollectionModule } from '../inventory/vehicles.collection';
import { PhotoCleanupModule } from '../photos/photo-cleanup';
import { FeedsModule } from './feeds.module';
import { MovedCarsModule } from './moved-cars';
import { FeedWorker } from './sync/feed-worker';
import { LeavingCars } from './sync/leaving-cars';
import { RowApplier } from './sync/row-applier';
import { RowStager } from './sync/row-stager';
import { RunProcessor } from './sync/run-processor';
import { VehicleWriter } from './sync/vehicle-writer';

@Module({
  imports: [
    FeedsModule,
    VehiclesCollectionModule,
    DealershipSummariesModule,
    MovedCarsModule,
    PhotoCleanupModule,
  ],
  providers: [FeedWorker, RunProcessor, RowStager, RowApplier, LeavingCars, VehicleWriter],
})
export class FeedsWorkerModule {}
