import type { Events, InternalCalls } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Deals } from './deals';
import { Moves, bySystem } from './moves';
import { OPEN, WITH_AMOUNT } from './offer.records';
import { Offers } from './offers.collection';

type Clearance = InternalCalls['clearForMove'];

/** Deals with the offers of a car that is sold on the lot, deleted or moved. */
@Injectable()
export class DeparturesService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    internal: InternalServer,
  ) {
    internal.on('offSale', (event) => this.endOffers(event));
    internal.answer('clearForMove', (move) => this.clearForMove(move));
  }

  /** Skips the cars that are done, so that an event too large for one deadline still finishes. */
  private async endOffers(event: Events['offSale']): Promise<void> {
    const known = await this.deals.known(event.cars);
    for (const { vehicleId, offersFrom } of event.cars) {
      const isDone = (known.get(vehicleId)?.endedBelow ?? 0) >= offersFrom;
      // A later event at the car's new dealership has not ended what was left at the old one.
      if (isDone && event.reason !== 'moved') continue;
      const car = { businessId: event.businessId, vehicleId };
      await this.deals.transact(car, async (stored) => {
        const deal = await this.deals.catchUp(stored, offersFrom);
        await this.deals.save(deal, { endedBelow: Math.max(deal.endedBelow, offersFrom) });
        const over = { vehicleId, status: OPEN, ticket: { $lt: offersFrom } };
        for (const offer of await this.offers.of(car).find(over)) {
          await this.moves.make(offer, event.reason, bySystem(event.actor));
        }
      });
    }
  }

  /** Needs no undoing if the move then fails, since every later offer draws a higher ticket. */
  private clearForMove(move: Clearance['input']): Promise<Clearance['output']> {
    const { vehicleId } = move;
    return this.deals.transact(move, async (stored) => {
      const deal = await this.deals.catchUp(stored, move.offersFrom);
      const open = await this.offers.of(move).find({ vehicleId, status: OPEN });
      if (open.some(({ status }) => status !== 'enquiry') || deal.acceptedOfferId) return null;

      // Enquiries never expire, so they are no obstacle. They end once the move has happened.
      await this.deals.catchUp(deal, move.lastTicket + 1);
      const numberOfOffers = await this.offers
        .of({ businessId: move.toBusinessId })
        .count({ vehicleId, ...WITH_AMOUNT });
      return { numberOfOffers, dealVersion: deal.version };
    });
  }
}
