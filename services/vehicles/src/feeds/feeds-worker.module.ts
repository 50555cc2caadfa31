import { FailedJobsModule } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { FeedsModule } from './shared/feeds.module';
import { VehicleTombstonesModule } from '../core/vehicle-tombstones';
import { FeedSources } from './sources/feed-sources';
import { CandidateFinder } from './sync/candidates';
import { FeedSweep } from './sync/feed-sweep';
import { GroupForwarder } from './sync/group-forwarder';
import { LeavingVehicles } from './sync/leaving-vehicles';
import { RowApplier } from './sync/row-applier';
import { RowStager } from './sync/row-stager';
import { RunEndings } from './sync/run-endings';
import { RunInput } from './sync/run-input';
import { FeedRunProcessor } from './sync/feed-run.processor';
import { RunSteps } from './sync/run-steps';
import { RunCleanup } from './sync/run-cleanup';
import { RunUndoer } from './sync/run-undoer';
import { VehicleWriterModule } from '../core/vehicle-writer';
import { OutboundModule } from '../outbound';

@Module({
  imports: [
    FeedsModule,
    VehiclesCollectionModule,
    DealershipSummariesModule,
    VehicleTombstonesModule,
    VehicleWriterModule,
    OutboundModule,
    FailedJobsModule,
  ],
  providers: [
    CandidateFinder,
    FeedSources,
    FeedSweep,
    GroupForwarder,
    LeavingVehicles,
    RowApplier,
    RowStager,
    RunEndings,
    RunInput,
    FeedRunProcessor,
    RunSteps,
    RunCleanup,
    RunUndoer,
  ],
})
export class FeedsWorkerModule {}
