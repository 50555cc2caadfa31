import { fromCents, type OfferRow } from '@forecourt/contracts';
import { LIVE } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import type { ReportScope } from './report-scope';
import { reportedOffers, type ReportedOffer } from './reported-offers';

/** The offers and enquiries that began in a report's range. */
export async function offerRows(offers: Offers, scope: ReportScope): Promise<OfferRow[]> {
  const filter = { ...scope.owned, createdAt: scope.range.padded };
  const found = await reportedOffers(offers, filter, { move: 'offer', by: 'buyer' });
  return found.map((offer) => toRow(offer, scope)).filter((row) => scope.covers(row));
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
