import type { Events } from '@forecourt/contracts';
import { EventPublisher, SecretBox } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { maskPassword } from './feed-url';
import type { Feed } from './feed.record';

/** Auth serves the state of sync with the current user, and so must hear of every change to it. */
@Injectable()
export class SyncState {
  constructor(
    private readonly secrets: SecretBox,
    private readonly events: EventPublisher,
  ) {}

  urlOf(feed: Pick<Feed, 'sealedUrl'> | null): string | null {
    return feed?.sealedUrl ? this.secrets.open(feed.sealedUrl) : null;
  }

  /** Call inside the transaction that changed the feed. */
  async publish(feed: Feed): Promise<Events['feed']> {
    const url = this.urlOf(feed);
    const state = {
      businessId: feed.businessId,
      version: feed.version,
      isSyncOn: feed.nextRunAt !== null,
      maskedUrl: url ? maskPassword(url) : '',
    };
    await this.events.publish('feed', state);
    return state;
  }
}
