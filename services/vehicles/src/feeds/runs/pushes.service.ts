import type { PushedRun } from '@forecourt/contracts';
import { SecretBox, Transactions, forbidden, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { DealershipSummaries } from '../../dealerships/dealership-summaries';
import { FeedCollections } from '../shared/feed-collections';
import type { Feed } from '../shared/feed.record';
import { RunStarter } from '../shared/run-starter';
import type { ReceivedFile } from './file-receiver';
import { toPushedRun } from './run-views';

/** What the holder of a push URL may do. The token in the URL is their only proof. */
@Injectable()
export class PushesService {
  constructor(
    private readonly db: FeedCollections,
    private readonly starter: RunStarter,
    private readonly dealerships: DealershipSummaries,
    private readonly secrets: SecretBox,
    private readonly transactions: Transactions,
  ) {}

  async authorize(token: string): Promise<Feed> {
    const feed = await this.db.feeds.acrossDealerships
      .findOne({ pushDigest: this.secrets.digest(token) })
      .lean();
    if (!feed) throw notFound('push URL');
    if (await this.dealerships.contactIfListed(feed.businessId)) return feed;
    throw forbidden('This dealership may not trade at present, so its feed is not read.');
  }

  /** Admits again, since the URL may have been revoked while the file was on its way. */
  start(token: string, file: ReceivedFile): Promise<PushedRun> {
    return this.transactions.run(async () => {
      const feed = await this.db.changeFeed(await this.authorize(token));
      return toPushedRun(await this.starter.start(feed, 'push', file));
    });
  }

  async status(token: string, runId: string): Promise<PushedRun> {
    const run = await this.db.runs
      .of(await this.authorize(token))
      .findOne({ _id: runId, source: 'push' });
    if (!run) throw notFound('feed run');
    return toPushedRun(run);
  }
}
