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

  /** Which of these keys a run's file lists, and which it marks as sold. */
  async keysInFile(run: FeedRunRecord, keys: string[]) {
    const rows = await this.stagedRows
      .of(run)
      .find({ runId: run._id, key: { $in: keys } }, { select: { key: 1, isSold: 1 } });
    const where = (sold: boolean) =>
      new Set(rows.filter(({ isSold }) => isSold === sold).map(({ key }) => key));
    return { listed: where(false), sold: where(true) };
  }
}
