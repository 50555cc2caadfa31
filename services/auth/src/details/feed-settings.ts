import { authorOf, type DealerCaller, type Events } from '@forecourt/contracts';
import {
  InternalClient,
  OnEvent,
  SecretBox,
  actorOf,
  assertOwnDealership,
} from '@forecourt/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectConnection, InjectModel } from '@nestjs/mongoose';
import type { Connection, Model } from 'mongoose';
import { Dealership } from '../core/dealership.records';
import { sealFeedUrls } from '../migrations/seal-feed-urls';
import type { ToggleSyncQuery } from './details.inputs';

/** The vehicles service owns the feed. Auth keeps a copy of its state, to serve it with the user. */
@Injectable()
export class FeedSettings implements OnModuleInit {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectConnection() private readonly connection: Connection,
    private readonly internal: InternalClient,
    private readonly secrets: SecretBox,
  ) {}

  onModuleInit(): Promise<void> {
    return sealFeedUrls(this.connection.getClient().db(this.connection.name), this.secrets);
  }

  async toggle(caller: DealerCaller, query: ToggleSyncQuery): Promise<void> {
    assertOwnDealership(caller, query.businessId);
    const feed = await this.internal.call('configureFeed', {
      businessId: caller.businessId,
      isSyncOn: query.isSyncOn,
      url: query.syncId,
      actor: actorOf(caller),
      author: authorOf(caller),
    });
    // The same state comes as an event, but the caller's answer cannot wait for that.
    await this.copy(feed);
  }

  @OnEvent('feed')
  async copy({ businessId, maskedUrl, ...state }: Events['feed']): Promise<void> {
    const feed = { ...state, sealedUrl: maskedUrl ? this.secrets.seal(maskedUrl) : null };
    const older = { _id: businessId, 'feed.version': { $lt: feed.version } };
    await this.dealerships.updateOne(older, { $set: { feed } });
  }
}
