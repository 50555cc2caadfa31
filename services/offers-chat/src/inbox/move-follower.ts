import { Injectable } from '@nestjs/common';
import { Activity } from '../activity';
import type { HistoryEntry, OfferRecord } from '../offers/offer.records';
import { Offers } from '../offers/offers.collection';
import { stateAfterMove } from './inbox-state';

/** Keeps an offer's place in the inbox, in the transaction of each move. */
@Injectable()
export class MoveFollower {
  constructor(
    private readonly offers: Offers,
    activity: Activity,
  ) {
    activity.onMove((offer, entry) => this.follow(offer, entry));
  }

  private async follow({ _id, businessId }: OfferRecord, entry: HistoryEntry): Promise<void> {
    const offers = this.offers.of({ businessId });
    // The mover's copy may predate a message of the same transaction.
    const current = await offers.findOne({ _id });
    if (!current) return;
    await offers.updateMany({ _id }, { $set: { inbox: stateAfterMove(current, entry) } });
  }
}
