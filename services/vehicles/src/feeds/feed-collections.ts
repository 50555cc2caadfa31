import { TenantCollection } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Feed, FeedChange, FeedRunRecord, StagedRow } from './feed.records';

@Injectable()
export class FeedCollections {
  readonly feeds: TenantCollection<Feed>;
  readonly runs: TenantCollection<FeedRunRecord>;
  readonly stagedRows: TenantCollection<StagedRow>;
  readonly changes: TenantCollection<FeedChange>;

  constructor(
    @InjectModel(Feed.name) feeds: Model<Feed>,
    @InjectModel(FeedRunRecord.name) runs: Model<FeedRunRecord>,
    @InjectModel(StagedRow.name) stagedRows: Model<StagedRow>,
    @InjectModel(FeedChange.name) changes: Model<FeedChange>,
  ) {
    this.feeds = new TenantCollection(feeds);
    this.runs = new TenantCollection(runs);
    this.stagedRows = new TenantCollection(stagedRows);
    this.changes = new TenantCollection(changes);
  }
}
