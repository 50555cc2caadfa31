import type { BlockedBuyer, DealerCaller } from '@forecourt/contracts';
import {
  AuditTrail,
  ErasedBuyers,
  Transactions,
  actorOf,
  anyOf,
  omitUndefined,
  newId,
  notFound,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Deals, isBeingAccepted } from '../offers/deals';
import { Moves, bySystem } from '../offers/moves';
import { LIVE } from '../offers/offer.records';
import { Offers } from '../offers/offers.collection';
import { buyerIsGone } from '../offers/refusals';
import { BlockedBuyers, type BlockRecord } from './blocked-buyers';

const toWire = ({ buyerId, fullName, email, blockedAt }: BlockRecord): BlockedBuyer => ({
  id: buyerId,
  fullName,
  email,
  blockedAt: blockedAt.toISOString(),
});

@Injectable()
export class BlocksService {
  constructor(
    private readonly blocked: BlockedBuyers,
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    private readonly fence: ErasedBuyers,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  async list(caller: DealerCaller, list: ListQuery<IdFilter>): Promise<Page<BlockedBuyer>> {
    const filter = omitUndefined({ buyerId: anyOf(list.filter.id) });
    return (await this.blocked.of(caller).page(filter, list)).map(toWire);
  }

  /** By an offer, so that a dealer learns nothing of a buyer who never came to them. Safe to repeat. */
  async block(caller: DealerCaller, offerId: string): Promise<BlockedBuyer> {
    const { buyerId, buyer } = await this.offers.getFor(caller, offerId);
    const { fullName, email } = buyer;
    const blocks = this.blocked.of(caller);
    const block = await this.transactions.run(async () => {
      await this.fence.assertNotErased(buyerId, buyerIsGone);
      const earlier = await blocks.findOne({ buyerId });
      if (earlier) return earlier;
      await this.audit.record(caller, {
        action: 'buyer.blocked',
        record: { id: buyerId, label: fullName },
      });
      return blocks.insert({ _id: newId(), buyerId, fullName, email, blockedAt: new Date() });
    });
    await this.endLiveOffers(caller, buyerId);
    return toWire(block);
  }

  unblock(caller: DealerCaller, buyerId: string): Promise<BlockedBuyer> {
    const blocks = this.blocked.of(caller);
    return this.transactions.run(async () => {
      const block = await blocks.findOne({ buyerId });
      if (!block) throw notFound('blocked buyer');
      await blocks.deleteMany({ buyerId });
      await this.audit.record(caller, {
        action: 'buyer.unblocked',
        record: { id: buyerId, label: block.fullName },
      });
      return toWire(block);
    });
  }

  /** What has been agreed stands. The dealer cancels that separately, if at all. */
  private async endLiveOffers(caller: DealerCaller, buyerId: string): Promise<void> {
    for (const found of await this.offers.of(caller).find({ buyerId, status: LIVE })) {
      await this.deals.transactOnFound(found, async (deal, offer) => {
        if (!LIVE.$in.includes(offer.status) || isBeingAccepted(offer, deal)) return;
        await this.moves.make(offer, 'blocked', bySystem(actorOf(caller)));
      });
    }
  }
}
