import { fromCents, type OfferRow } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { LIVE } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import type { ReportScope } from './report-scope';
import { reportedOffers, type ReportedOffer } from './reported-offers';

/** The offers and enquiries that began in a report's range. */
@Injectable()
export class OfferRows {
  constructor(private readonly offers: Offers) {}

  async read(scope: ReportScope): Promise<OfferRow[]> {
    const offers = await reportedOffers(
      this.offers.acrossDealerships,
      { ...scope.owned, createdAt: scope.range.padded },
      { move: 'offer', by: 'buyer' },
    );
    return offers.map((offer) => toRow(offer, scope)).filter((row) => scope.covers(row));
  }
}

function toRow(offer: ReportedOffer, scope: ReportScope): OfferRow {
  const { createdAt, vehicle } = offer;
  const reply = offer.inbox.firstReply;
  const opening = offer.history?.[0];
  const wasIgnored = offer.status === 'expired' && offer.previousMover === 'buyer';
  return {
    id: offer._id,
    at: createdAt.toISOString(),
    day: scope.range.dayOf(createdAt),
    ...scope.dealership(offer.businessId),
    vehicleId: offer.vehicleId,
    vehicleTitle: vehicle.title,
    buyerName: offer.buyer.fullName,
    status: offer.status,
    amount: fromCents(opening?.amountCents ?? null),
    askingPrice: fromCents(vehicle.priceCents),
    currency: offer.currency,
    replySeconds: reply ? Math.round((reply.at.getTime() - createdAt.getTime()) / 1000) : null,
    isUnanswered: !reply && (LIVE.$in.includes(offer.status) || wasIgnored),
    ...scope.person(reply ? reply.actorId : offer.inbox.assigneeId),
  };
}
