import type { Listing } from '@forecourt/contracts';
import { InternalClient, inBackground, log } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Visitor } from './visitor';

/** Tells the reports of each look at a listing. The page neither waits for that nor fails with it. */
@Injectable()
export class ViewReporter {
  /** Only spares calls: offers-chat decides what counts. */
  private readonly lately = new LRUCache<string, true>({ max: 20_000, ttl: 10 * 60_000 });

  constructor(private readonly internal: InternalClient) {}

  report(visitor: Visitor, { id: vehicleId, businessId, title }: Listing): void {
    const key = [vehicleId, visitor.network, visitor.browser].join(' ');
    if (this.lately.has(key)) return;
    this.lately.set(key, true);

    const view = { ...visitor, businessId, vehicleId, vehicleTitle: title };
    inBackground(undefined, () => this.internal.call('countView', view)).catch((error: unknown) => {
      this.lately.delete(key);
      log.warn({ err: error }, 'A view was not counted');
    });
  }
}
