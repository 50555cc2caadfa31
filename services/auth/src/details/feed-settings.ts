import type { DealerCaller, Events } from '@forecourt/contracts';
import { InternalClient, InternalServer, actorOf, assertOwnDealership } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership } from '../dealerships/dealership.records';
import type { ToggleSyncQuery } from './details.inputs';

/** The vehicles service owns the feed. Auth keeps a copy of its state, to serve it with the user. */
@Injectable()
export class FeedSettings {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    private readonly internal: InternalClient,
    server: InternalServer,
  ) {
    server.on('feed', (event) => this.copy(event));
  }

  async toggle(caller: DealerCaller, query: ToggleSyncQuery): Promise<void> {
    assertOwnDealership(caller, query.businessId);
    const feed = await this.internal.call('configureFeed', {
      businessId: caller.businessId,
      isSyncOn: query.isSyncOn,
      url: query.syncId,
      actor: actorOf(caller),
    });
    // The same state comes as an event, but the caller's answer cannot wait for that.
    await this.copy(feed);
  }

  private async copy({ businessId, ...feed }: Events['feed']): Promise<void> {
    const older = { _id: businessId, 'feed.version': { $lt: feed.version } };
    await this.dealerships.updateOne(older, { $set: { feed } });
  }
}
