import { formatMoney, fromCents } from '@forecourt/contracts';
import { EventPublisher } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Activity } from '../activity';
import type { HistoryEntry, OfferRecord } from '../offers/offer.records';
import { disputePage } from '../portal-paths';

/** Tells the operators of each new dispute. */
@Injectable()
export class DisputeNotices {
  constructor(
    private readonly events: EventPublisher,
    activity: Activity,
  ) {
    activity.onMove((offer, entry) => this.follow(offer, entry));
  }

  /** The buyer's name and words stay out, since deleting their account could not take them back. */
  private async follow(offer: OfferRecord, { move, by }: HistoryEntry): Promise<void> {
    if (move !== 'dispute') return;
    const { _id, version, vehicle, dealershipName, amountCents, currency } = offer;
    const figure = formatMoney({ amount: fromCents(amountCents ?? 0), currency });
    await this.events.publish('operatorNotice', {
      id: `dispute:${_id}:${version}`,
      subject: `New dispute about ${vehicle.title}`,
      text: `The ${by === 'buyer' ? 'buyer' : 'dealer'} has disputed the ${figure} deal on the ${vehicle.title} at ${dealershipName}. Both sides are waiting for your decision.`,
      path: disputePage(_id),
    });
  }
}
