import type { Events, InternalCalls } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { BuyerMail } from './buyer-mail';
import { Deals } from './deals';
import { OPEN } from './offer.records';
import { Offers } from './offers.collection';

type Clearance = InternalCalls['clearForMove'];

/** Deals with the offers of a car that is sold on the lot, deleted or moved. */
@Injectable()
export class DeparturesService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly mail: BuyerMail,
    internal: InternalServer,
  ) {
    internal.on('offSale', (event) => this.endOffers(event));
    internal.answer('clearForMove', (move) => this.clearForMove(move));
  }

  /** Skips the cars that are done, so that an event too large for one deadline still finishes. */
  private async endOffers(event: Events['offSale']): Promise<void> {
    const known = await this.deals.acrossTenants
      .find({ _id: { $in: event.cars.map(({ vehicleId }) => vehicleId) } })
      .lean();
    const endedBelow = new Map(known.map((deal) => [deal._id, deal.endedBelow]));

    for (const { vehicleId, offersFrom } of event.cars) {
      if ((endedBelow.get(vehicleId) ?? 0) >= offersFrom) continue;
      const car = { businessId: event.businessId, vehicleId };
      await this.deals.transact(car, async (stored) => {
        const deal = await this.deals.catchUp(stored, offersFrom);
        await this.deals.save(deal, { endedBelow: Math.max(deal.endedBelow, offersFrom) });
        const over = { vehicleId, status: OPEN, ticket: { $lt: offersFrom } };
        for (const offer of await this.offers.of(car).find(over)) {
          await this.deals.end(offer, event);
          await this.mail.offerEnded(offer, event.reason);
        }
      });
    }
  }

  /** Needs no undoing if the move then fails, since every later offer draws a higher ticket. */
  private clearForMove(move: Clearance['input']): Promise<Clearance['output']> {
    const { vehicleId } = move;
    return this.deals.transact(move, async (stored) => {
      const deal = await this.deals.catchUp(stored, move.offersFrom);
      const open = await this.offers.of(move).count({ vehicleId, status: OPEN });
      if (open > 0 || deal.acceptedOfferId) return null;

      await this.deals.catchUp(deal, move.lastTicket + 1);
      const numberOfOffers = await this.offers
        .of({ businessId: move.toBusinessId })
        .count({ vehicleId });
      return { numberOfOffers, dealVersion: deal.version };
    });
  }
}
