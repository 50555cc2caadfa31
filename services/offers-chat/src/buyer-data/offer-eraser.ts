import { EventPublisher, inPerson } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AlertQueue } from '../alerts/alert-queue';
import { LeadRecord, auditRecordOf as auditRecordOfLead } from '../leads/lead.record';
import { Deals, isBeingAccepted } from '../offers/deals';
import { Moves } from '../offers/moves';
import { LIVE, auditRecordOf, type OfferRecord } from '../offers/offer.records';
import { Offers } from '../offers/offers.collection';
import { anonymousLead, anonymousOffer } from './anonymous-records';

/**
 * Takes a deleted buyer out of one offer, and withdraws it if it is live. A deal that was agreed or
 * is disputed stands: the car may already be paid for, which only the dealer can know.
 */
@Injectable()
export class OfferEraser {
  constructor(
    @InjectModel(LeadRecord.name) private readonly leads: Model<LeadRecord>,
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    private readonly alerts: AlertQueue,
    private readonly events: EventPublisher,
  ) {}

  /** False while the offer is being accepted. Its car may be held by now, so that must finish first. */
  erase(found: OfferRecord): Promise<boolean> {
    return this.deals.transactOnFound(found, async (deal, stored) => {
      if (stored.erasedAt) return true;
      if (isBeingAccepted(stored, deal)) return false;

      const changes = anonymousOffer(stored);
      const offer = { ...stored, ...changes };
      await this.offers.of(offer).updateMany({ _id: offer._id }, { $set: changes });
      const leads = await this.eraseLeads(offer);
      await this.events.publish('relabelled', [
        auditRecordOf(offer),
        ...leads.map(auditRecordOfLead),
      ]);
      await this.alerts.noteErasure(offer);

      if (LIVE.$in.includes(offer.status)) {
        await this.moves.make(offer, 'withdraw', {
          by: 'buyer',
          actor: inPerson('buyer', offer.buyerId),
        });
      } else {
        this.moves.announce(offer);
      }
      return true;
    });
  }

  private async eraseLeads({ _id: offerId }: OfferRecord): Promise<LeadRecord[]> {
    const erased: LeadRecord[] = [];
    for (const lead of await this.leads.find({ offerId }).lean()) {
      const changes = anonymousLead(lead);
      await this.leads.updateOne({ _id: lead._id }, { $set: changes });
      erased.push({ ...lead, ...changes });
    }
    return erased;
  }
}
