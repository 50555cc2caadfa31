import { DealershipCollection, newId, type DealershipKey } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Feed, NEW_FEED } from './feed.record';
import { FeedChange, FeedRunRecord, RunBatch } from './run.records';

@Injectable()
export class FeedCollections {
  readonly feeds: DealershipCollection<Feed>;
  readonly runs: DealershipCollection<FeedRunRecord>;
  readonly batches: DealershipCollection<RunBatch>;
  readonly changes: DealershipCollection<FeedChange>;

  constructor(
    @InjectModel(Feed.name) feeds: Model<Feed>,
    @InjectModel(FeedRunRecord.name) runs: Model<FeedRunRecord>,
    @InjectModel(RunBatch.name) batches: Model<RunBatch>,
    @InjectModel(FeedChange.name) changes: Model<FeedChange>,
  ) {
    this.feeds = new DealershipCollection(feeds);
    this.runs = new DealershipCollection(runs);
    this.batches = new DealershipCollection(batches);
    this.changes = new DealershipCollection(changes);
  }

  /**
   * Writes a dealership's feed, making it if need be. Every transaction that starts or stops a run
   * does, even with no changes, which puts them in one order.
   */
  changeFeed(owner: DealershipKey, changes: Partial<Feed> = {}): Promise<Feed> {
    const defaults = Object.entries(NEW_FEED).filter(([field]) => !(field in changes));
    return this.feeds.of(owner).upsert(
      {},
      {
        $set: changes,
        $setOnInsert: { _id: newId(), ...Object.fromEntries(defaults) },
        $inc: { version: 1 },
      },
    );
  }

  /** A run's batches in order, without their contents, and only one in memory at a time. */
  async *batchesOf(
    run: FeedRunRecord,
    filter: QueryFilter<RunBatch> = {},
  ): AsyncGenerator<RunBatch> {
    const options = { sort: { number: 1 }, select: { contents: 0 } } as const;
    for (let after = 0; ;) {
      const batch = await this.batches
        .of(run)
        .findOne({ ...filter, runId: run._id, number: { $gt: after } }, options);
      if (!batch) return;
      after = batch.number;
      yield batch;
    }
  }
}
