import { withModels } from '@forecourt/platform';
import { BullModule } from '@nestjs/bullmq';
import { Module } from '@nestjs/common';
import { CoreModule } from '../../core/core.module';
import { FeedCollections } from './feed-collections';
import { FeedFiles, FilePiece } from './feed-files';
import { FEED_QUEUE, FeedQueue } from './feed-queue';
import { Feed } from './feed.record';
import { RunStarter } from './run-starter';
import { FeedChange, FeedRunRecord, RunBatch } from './run.records';
import { GroupRoutes } from './group-routes';
import { SyncState } from './sync-state';

const providers = [FeedCollections, FeedFiles, FeedQueue, GroupRoutes, RunStarter, SyncState];

/** What the API and the worker share. */
@Module({
  imports: [
    CoreModule,
    withModels(Feed, FeedRunRecord, RunBatch, FeedChange, FilePiece),
    BullModule.registerQueue({ name: FEED_QUEUE }),
  ],
  providers,
  exports: providers,
})
export class FeedsModule {}
