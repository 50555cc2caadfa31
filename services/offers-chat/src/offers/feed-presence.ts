import type { Events } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Deals } from './deals';
import { Moves } from './moves';
import { LIVE, type Deal } from './offer.records';
import { Offers } from './offers.collection';

/** Suspends a car's live offers while a feed has archived it. That is no move, and ends nothing. */
@Injectable()
export class FeedPresence {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    internal: InternalServer,
  ) {
    internal.on('feedPresence', (event) => this.follow(event));
  }

  /** Call inside the car's transaction, with what was true at one version of the car. */
  async note(
    deal: Deal,
    businessId: string,
    { version, hasLeft }: { version: number; hasLeft: boolean },
  ): Promise<Deal> {
    if (version <= deal.presenceVersion) return deal;
    if (hasLeft !== deal.hasLeftFeed) {
      const offers = this.offers.of({ businessId });
      const live = { vehicleId: deal._id, status: LIVE };
      await offers.updateMany(live, { $set: { suspended: hasLeft } });
      for (const offer of await offers.find(live)) this.moves.announce(offer);
    }
    return this.deals.save(deal, { presenceVersion: version, hasLeftFeed: hasLeft });
  }

  /** Skips the cars that are done, so that an event too large for one deadline still finishes. */
  private async follow({ businessId, cars }: Events['feedPresence']): Promise<void> {
    const known = await this.deals.known(cars);
    for (const { vehicleId, ...presence } of cars) {
      if ((known.get(vehicleId)?.presenceVersion ?? 0) >= presence.version) continue;
      await this.deals.transact({ businessId, vehicleId }, (deal) =>
        this.note(deal, businessId, presence),
      );
    }
  }
}
