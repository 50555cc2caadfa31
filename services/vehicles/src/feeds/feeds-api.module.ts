import { FailedJobsModule } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { FailedRuns } from './shared/failed-runs';
import { FeedBacklog } from './feed-backlog';
import { FeedsModule } from './shared/feeds.module';
import { VehicleTombstonesModule } from '../core/vehicle-tombstones';
import { VehicleTracer } from './runs/vehicle-tracer';
import { FeedRunsController } from './runs/feed-runs.controller';
import { FeedRunsService } from './runs/feed-runs.service';
import { FileReceiver } from './runs/file-receiver';
import { PushesController } from './runs/pushes.controller';
import { PushesService } from './runs/pushes.service';
import { RunEntries } from './runs/run-entries';
import { RunHistory } from './runs/run-history';
import { FeedRemoval } from './settings/feed-removal';
import { FeedSettingsService } from './settings/feed-settings.service';
import { FeedController } from './settings/feed.controller';
import { SyncState } from './shared/sync-state';
import { SyncToggle } from './settings/sync-toggle';

@Module({
  imports: [
    FailedJobsModule,
    FeedsModule,
    VehiclesCollectionModule,
    DealershipSummariesModule,
    VehicleTombstonesModule,
  ],
  controllers: [FeedController, FeedRunsController, PushesController],
  providers: [
    VehicleTracer,
    FailedRuns,
    FeedBacklog,
    FeedRemoval,
    FeedRunsService,
    FeedSettingsService,
    FileReceiver,
    PushesService,
    RunEntries,
    RunHistory,
    SyncState,
    SyncToggle,
  ],
})
export class FeedsApiModule {}
