import { Module } from '@nestjs/common';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { PhotoCleanupModule } from '../core/photos/photo-cleanup';
import { FeedsModule } from './shared/feeds.module';
import { MovedVehiclesModule } from '../core/moved-vehicles';
import { FeedSources } from './sources/feed-sources';
import { CandidateFinder } from './sync/candidates';
import { FeedWorker } from './sync/feed-worker';
import { GroupForwarder } from './sync/group-forwarder';
import { LeavingVehicles } from './sync/leaving-vehicles';
import { RowApplier } from './sync/row-applier';
import { RowStager } from './sync/row-stager';
import { RunEndings } from './sync/run-endings';
import { RunInput } from './sync/run-input';
import { RunProcessor } from './sync/run-processor';
import { RunSteps } from './sync/run-steps';
import { RunTidier } from './sync/run-tidier';
import { RunUndoer } from './sync/run-undoer';
import { VehicleWriter } from './sync/run-writer';

@Module({
  imports: [
    FeedsModule,
    VehiclesCollectionModule,
    DealershipSummariesModule,
    MovedVehiclesModule,
    PhotoCleanupModule,
  ],
  providers: [
    CandidateFinder,
    FeedSources,
    FeedWorker,
    GroupForwarder,
    LeavingVehicles,
    RowApplier,
    RowStager,
    RunEndings,
    RunInput,
    RunProcessor,
    RunSteps,
    RunTidier,
    RunUndoer,
    VehicleWriter,
  ],
})
export class FeedsWorkerModule {}
