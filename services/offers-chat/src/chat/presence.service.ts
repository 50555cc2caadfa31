import { TYPING, type ReadMarks, type Typing } from '@forecourt/contracts';
import { Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { stateWith } from '../core/inbox-state';
import { OfferWriter } from '../core/offer-writer';
import { Offers, sideOf, type Party } from '../core/offers.collection';
import { RealtimeGateway } from '../realtime/realtime.gateway';

/** Shows each side what the other has read, and that it is writing. Neither is audited. */
@Injectable()
export class PresenceService {
  private readonly recentlyTyping = new LRUCache<string, true>({
    max: 50_000,
    ttl: TYPING.everyMs / 2,
  });

  constructor(
    private readonly offers: Offers,
    private readonly writer: OfferWriter,
    private readonly blocked: BlockedBuyers,
    private readonly transactions: Transactions,
    private readonly realtime: RealtimeGateway,
  ) {}

  /** A mark only moves forward, and never past the latest message. */
  markSeen(party: Party, offerId: string, sequence = Infinity): Promise<ReadMarks> {
    const side = sideOf(party);
    return this.transactions.runSerialized(offerId, async () => {
      const offer = await this.offers.getFor(party, offerId);
      const reached = Math.min(sequence, offer.messageCount);
      const earlier = offer.inbox.lastSeen;
      if (reached <= earlier[side]) return { offerId, lastSeen: earlier };

      const lastSeen = { ...earlier, [side]: reached };
      await this.writer.update(offer, { inbox: stateWith(offer, { lastSeen }) });
      this.transactions.afterCommit(() => {
        this.realtime.announceSeen(offer, { offerId, lastSeen });
        if (side === 'business') this.realtime.announceInbox(offer);
      });
      return { offerId, lastSeen };
    });
  }

  async typing(party: Party, offerId: string): Promise<Typing> {
    const offer = await this.offers.getFor(party, offerId);
    if (party.kind === 'buyer') await this.blocked.assertNotBlocked(offer);
    const senderType = sideOf(party);
    const key = `${offerId}:${senderType}`;
    if (!this.recentlyTyping.has(key)) {
      this.recentlyTyping.set(key, true);
      this.realtime.announceTyping(offer, offerId, senderType);
    }
    return { offerId, senderType };
  }
}
