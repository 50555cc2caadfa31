import { BACKLOG_COUNT, MetricCollectors } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from './shared/feed-collections';
import { FeedQueue } from './shared/feed-queue';

/** Measured by the API, since a backlog matters most when no worker is there to report it. */
@Injectable()
export class FeedBacklog {
  constructor(db: FeedCollections, queue: FeedQueue, collectors: MetricCollectors) {
    collectors.addQueue('feed-jobs', () => queue.countWaiting());
    collectors.addQueue('feed-runs', () =>
      db.runs.acrossDealerships.countDocuments({ dueAt: { $lte: new Date() } }, BACKLOG_COUNT),
    );
  }
}
