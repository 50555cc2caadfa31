import { fromCents, type OfferRow } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import type { MessageRecord } from '../chat/message.record';
import type { OfferRecord } from '../offers/offer.records';
import { Offers } from '../offers/offers.collection';
import { ROWS_TO_READ, withinLimit, type ReportScope } from './report-scope';

type WithFirstMessage = OfferRecord & { written: Pick<MessageRecord, 'sentAt' | 'senderId'>[] };

const FIRST_MESSAGE_OF_THE_DEALER = {
  from: 'messages',
  localField: '_id',
  foreignField: 'offerId',
  as: 'written',
  pipeline: [
    { $match: { senderType: 'business' } },
    { $sort: { sequence: 1 as const } },
    { $limit: 1 },
    { $project: { sentAt: 1, senderId: 1 } },
  ],
};

/** The offers and enquiries that began in a report's range. */
@Injectable()
export class OfferRows {
  constructor(private readonly offers: Offers) {}

  async read(scope: ReportScope): Promise<OfferRow[]> {
    const offers = await this.offers.acrossTenants.aggregate<WithFirstMessage>([
      { $match: { ...scope.owned, createdAt: scope.range.roughly } },
      { $limit: ROWS_TO_READ },
      { $unset: ['history.note', 'vehicle.photo', 'vehicle.details', 'dispute'] },
      { $lookup: FIRST_MESSAGE_OF_THE_DEALER },
    ]);
    return withinLimit(offers)
      .map((offer) => toRow(offer, scope))
      .filter((row) => scope.covers(row));
  }
}

function toRow(offer: WithFirstMessage, scope: ReportScope): OfferRow {
  const { createdAt, vehicle } = offer;
  const reply = firstHumanReply(offer);
  const opening = offer.history.find(({ move }) => move === 'offer');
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
    ...scope.person(reply ? reply.actorId : offer.inbox.assigneeId),
  };
}

function firstHumanReply({ history, written }: WithFirstMessage) {
  // An invitation goes to every earlier bidder at once, and answers none of them.
  const moves = history.filter(
    ({ by, automatic, move }) => by === 'business' && !automatic && move !== 'invite',
  );
  const messages = written.map(({ sentAt, senderId }) => ({ at: sentAt, actorId: senderId }));
  return [...moves, ...messages].sort((a, b) => a.at.getTime() - b.at.getTime()).at(0);
}
