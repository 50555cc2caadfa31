import { EventPublisher, inPerson } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Deals, isBeingAccepted } from '../core/deals';
import { OfferActivity } from '../core/offer-activity';
import { auditRecordOf } from '../core/offer-audit';
import { OfferWriter } from '../core/offer-writer';
import { LIVE, type OfferRecord } from '../core/offer.record';
import { anonymousOffer } from './anonymous-offer';

/**
 * Takes a deleted buyer out of one offer, and withdraws it if it is live. A deal that was agreed or
 * is disputed stands: the vehicle may already be paid for, which only the dealer can know.
 */
@Injectable()
export class OfferEraser {
  constructor(
    private readonly deals: Deals,
    private readonly writer: OfferWriter,
    private readonly activity: OfferActivity,
    private readonly events: EventPublisher,
  ) {}

  /** False while the offer is being accepted. Its vehicle may be held by now, so that must finish first. */
  erase(found: OfferRecord): Promise<boolean> {
    return this.deals.transactOnFound(found, async (deal, stored) => {
      if (stored.erasedAt) return true;
      if (isBeingAccepted(stored, deal)) return false;

      const offer = await this.writer.update(stored, anonymousOffer(stored));
      await this.events.publish('relabelled', [auditRecordOf(offer)]);
      await this.activity.emit('erased', offer);

      if (LIVE.$in.includes(offer.status)) {
        await this.writer.move(offer, 'withdraw', {
          by: 'buyer',
          actor: inPerson('buyer', offer.buyerId),
        });
      } else {
        this.writer.announce(offer);
      }
      return true;
    });
  }
}
