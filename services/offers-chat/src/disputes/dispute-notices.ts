import { EventPublisher } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { OnActivity } from '../core/offer-activity';
import { formatCents } from '../core/offer-views';
import type { HistoryEntry, OfferRecord } from '../core/offer.record';
import { disputePage } from '../core/portal-paths';

/** Tells the operators of each new dispute. */
@Injectable()
export class DisputeNotices {
  constructor(private readonly events: EventPublisher) {}

  /** The buyer's name and words stay out, since deleting their account could not take them back. */
  @OnActivity('moved')
  async notifyOperators(offer: OfferRecord, { move, by }: HistoryEntry): Promise<void> {
    if (move !== 'dispute') return;
    const { _id, version, vehicle, dealershipName, amountCents, currency } = offer;
    const amount = formatCents(amountCents, currency);
    await this.events.publish('operatorNotice', {
      id: `dispute:${_id}:${version}`,
      subject: `New dispute about ${vehicle.title}`,
      text: `The ${by === 'buyer' ? 'buyer' : 'dealer'} has disputed the ${amount} deal on the ${vehicle.title} at ${dealershipName}. Both sides are waiting for your decision.`,
      path: disputePage(_id),
    });
  }
}
