import type { InternalCalls, Listing } from '@forecourt/contracts';
import { InternalClient, Outbox, Transactions, inBackground, log } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Visitor } from './visitor';

type View = InternalCalls['countView']['input'];

/** Reports each view of a listing to offers-chat. The page neither waits for that nor fails with it. */
@Injectable()
export class ViewReporter {
  /** Only saves calls: offers-chat decides what counts. */
  private readonly recentlyReported = new LRUCache<string, true>({ max: 20_000, ttl: 10 * 60_000 });
  private readonly sendLater;

  constructor(
    private readonly internal: InternalClient,
    private readonly transactions: Transactions,
    outbox: Outbox,
  ) {
    this.sendLater = outbox.open<View>({
      name: 'views',
      deliver: async (view) => {
        await internal.call('countView', view);
      },
    });
  }

  report(visitor: Visitor, { id: vehicleId, businessId, title }: Listing): void {
    const key = [vehicleId, visitor.network, visitor.browser].join(' ');
    if (this.recentlyReported.has(key)) return;
    this.recentlyReported.set(key, true);

    const view = { ...visitor, businessId, vehicleId, vehicleTitle: title };
    const at = new Date().toISOString();
    // Only a view that fails takes the outbox, so that reading a listing costs no write here.
    inBackground(undefined, () => this.internal.call('countView', view))
      .catch(() => inBackground(undefined, () => this.addToOutbox({ ...view, at })))
      .catch((error: unknown) => {
        this.recentlyReported.delete(key);
        log.warn({ err: error }, 'A view was not counted');
      });
  }

  private addToOutbox(view: View): Promise<void> {
    return this.transactions.run(() => this.sendLater(view, { awaited: false }));
  }
}
