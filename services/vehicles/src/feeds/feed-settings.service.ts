import type { Events, InternalCalls } from '@forecourt/contracts';
import {
  AuditTrail,
  EventPublisher,
  InternalServer,
  SecretBox,
  Transactions,
  newId,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from './feed-collections';
import { FeedRunsService } from './feed-runs.service';
import { maskPassword, readFeedUrl } from './feed-url';
import { nextRunTime } from './schedule';

/** Serves toggle-sync, whose route belongs to auth because it answers with the user. */
@Injectable()
export class FeedSettingsService {
  constructor(
    private readonly db: FeedCollections,
    private readonly runs: FeedRunsService,
    private readonly secrets: SecretBox,
    private readonly events: EventPublisher,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
    internal: InternalServer,
  ) {
    internal.answer('configureFeed', (change) =>
      this.transactions.runInTurn(change.businessId, () => this.configure(change)),
    );
  }

  private async configure(
    change: InternalCalls['configureFeed']['input'],
  ): Promise<Events['feed']> {
    const { businessId, isSyncOn } = change;
    const feeds = this.db.feeds.of(change);
    const stored = await feeds.findOne({});
    const storedUrl = stored && this.secrets.open(stored.sealedUrl);
    const url = isSyncOn ? readFeedUrl(change.url, storedUrl) : storedUrl;
    if (!url && !stored) return { businessId, version: 0, isSyncOn, maskedUrl: '' };

    const feed = await feeds.upsert(
      {},
      {
        $set: {
          ...(url && { sealedUrl: this.secrets.seal(url) }),
          nextRunAt: isSyncOn ? nextRunTime() : null,
        },
        $setOnInsert: { _id: newId() },
        $inc: { version: 1 },
      },
    );
    if (isSyncOn) await this.runs.queueRun(feed);
    // Without the address, which may hold a secret.
    const detail = `Sync is ${isSyncOn ? 'on' : 'off'}${url === storedUrl ? '' : ', with a new address'}.`;
    await this.audit.record(change.actor, {
      action: 'feed.configured',
      record: { id: feed._id, label: 'Feed' },
      businessId,
      detail,
    });

    const state = {
      businessId,
      version: feed.version,
      isSyncOn,
      maskedUrl: url ? maskPassword(url) : '',
    };
    await this.events.publish('feed', state);
    return state;
  }
}
