import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { FeedCollections } from './feed-collections';
import { FeedQueue } from './feed-queue';
import { FeedRunsController } from './feed-runs.controller';
import { FeedRunsService } from './feed-runs.service';
import { FeedSettingsService } from './feed-settings.service';
import { Feed, FeedChange, FeedRunRecord, StagedRow } from './feed.records';

/** What the API and the worker share. */
@Module({
  imports: [withModels(Feed, FeedRunRecord, StagedRow, FeedChange)],
  providers: [FeedCollections, FeedQueue, FeedRunsService],
  exports: [FeedCollections, FeedQueue, FeedRunsService],
})
export class FeedsModule {}

@Module({
  imports: [FeedsModule],
  controllers: [FeedRunsController],
  providers: [FeedSettingsService],
})
export class FeedsApiModule {}
