import { UPLOAD_FEED_ID } from '@forecourt/contracts';
import {
  BACKLOG_COUNT,
  FailedJobs,
  MetricCollectors,
  conflict,
  type Job,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from './feed-collections';
import type { FeedRunRecord } from './run.records';
import { FeedQueue } from './feed-queue';

const KIND = 'feed-run';

/** By feed and not by run, so that the next run that gets through clears an earlier one's failure. */
export const jobOf = ({ businessId, feedId }: FeedRunRecord): Job => ({
  kind: KIND,
  subjectId: feedId === UPLOAD_FEED_ID ? `${businessId}:${feedId}` : feedId,
  businessId,
});

/**
 * A link can be read again. A file is deleted when its run ends, and the rest is the dealer's to
 * ask for.
 */
export const isRepeatable = ({ source, phase, stopsAtPreview }: FeedRunRecord) =>
  source === 'url' && phase !== 'undo' && !stopsAtPreview;

/**
 * Shows the operator the backlog, and lets them retry a run that was given up through our fault. It
 * is in the API, since both matter most when no worker is running.
 */
@Injectable()
export class RunMonitor {
  constructor(
    private readonly db: FeedCollections,
    queue: FeedQueue,
    jobs: FailedJobs,
    collectors: MetricCollectors,
  ) {
    jobs.open(KIND, (job) => this.retry(job));
    collectors.addQueue('feed-jobs', () => queue.countWaiting());
    collectors.addQueue('feed-runs', () =>
      db.runs.acrossDealerships.countDocuments({ dueAt: { $lte: new Date() } }, BACKLOG_COUNT),
    );
  }

  /** Through the schedule, which leaves a gated dealership and a fresh preview alone. */
  private async retry(job: Job): Promise<void> {
    const feed = await this.db.feeds
      .of(job)
      .update({ nextRunAt: { $ne: null } }, { $min: { nextRunAt: new Date() } });
    if (!feed)
      throw conflict(
        'sync_off',
        'The dealer has since turned this feed off or paused it. Dismiss this instead.',
      );
  }
}
