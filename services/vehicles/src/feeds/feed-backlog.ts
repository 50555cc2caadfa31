import { BACKLOG_COUNT, Readings } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from './feed-collections';
import { FeedQueue } from './feed-queue';

/** Measured by the API, since a backlog matters most when no worker is there to report it. */
@Injectable()
export class FeedBacklog {
  constructor(db: FeedCollections, queue: FeedQueue, readings: Readings) {
    readings.addQueue('feed-jobs', () => queue.countWaiting());
    readings.addQueue('feed-runs', () =>
      db.runs.acrossTenants.countDocuments({ dueAt: { $lte: new Date() } }, BACKLOG_COUNT),
    );
  }
}
