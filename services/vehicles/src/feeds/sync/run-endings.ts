import { LIMITS, UPLOAD_FEED_ID } from '@forecourt/contracts';
import { EventPublisher } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from '../shared/feed-collections';
import { inDays } from '../shared/feed.record';
import { RUN_MESSAGES } from '../shared/run-messages';
import { ended, setAside, type FeedRunRecord, type Progress } from '../shared/run.records';

/** The ways a run stops, and what the dealer is told. Call each inside one of the run's commits. */
@Injectable()
export class RunEndings {
  constructor(
    private readonly db: FeedCollections,
    private readonly events: EventPublisher,
  ) {}

  async applied(run: FeedRunRecord, message: string): Promise<Progress> {
    if (run.feedId !== UPLOAD_FEED_ID) {
      await this.db.feeds.of(run).updateMany({ failures: { $gt: 0 } }, { $set: { failures: 0 } });
    }
    return ended('applied', message);
  }

  async failed(run: FeedRunRecord, message: string): Promise<Progress> {
    await this.countFailure(run, message);
    return ended('failed', message);
  }

  async awaitDealer(
    run: FeedRunRecord,
    status: 'preview' | 'held',
    message: string,
  ): Promise<Progress> {
    // Writing the feed makes this conflict with a run being queued at the same moment.
    await this.db.changeFeed(run);
    if ((await this.db.runs.of(run).count({ status: 'queued' })) > 0)
      return setAside(RUN_MESSAGES.superseded);
    await this.countFailure(run, message);
    return { status, message, dueAt: inDays(LIMITS.feed.previewDays), leaseId: null };
  }

  /** A run that is held or asks a question counts too: the inventory is going stale all the same. */
  private async countFailure(run: FeedRunRecord, message: string): Promise<void> {
    if (run.stopsAtPreview || run.feedId === UPLOAD_FEED_ID || run.phase === 'undo') return;
    const feed = await this.db.feeds.of(run).update({}, { $inc: { failures: 1, version: 1 } });
    if (feed?.failures !== LIMITS.feed.failuresBeforeMail) return;
    const { businessId, version, failures } = feed;
    await this.events.publish('feedFailing', { businessId, version, failures, message });
  }
}
