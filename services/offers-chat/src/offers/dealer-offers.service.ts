import type { DealerCaller, Offer } from '@forecourt/contracts';
import {
  InternalClient,
  actorOf,
  anyOf,
  conflict,
  given,
  notFound,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AcceptsService } from './accepts.service';
import { Deals } from './deals';
import { assertDealerMay } from './move-rules';
import type { DecisionBody, OfferFilter } from './offer.inputs';
import { Offers } from './offers.collection';

@Injectable()
export class DealerOffersService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly accepts: AcceptsService,
    private readonly internal: InternalClient,
  ) {}

  async list(caller: DealerCaller, list: ListQuery<OfferFilter>): Promise<Page<Offer>> {
    const { id, vehicleId, status } = list.filter;
    const filter = given({ _id: anyOf(id), vehicleId, status });
    const page = await this.offers.of(caller).page(filter, list);
    return page.map((offer) => this.offers.toWire(offer));
  }

  async onVehicle(caller: DealerCaller, vehicleId: string): Promise<Offer[]> {
    const onlyCar = caller.delegate?.vehicleId;
    if (onlyCar && onlyCar !== vehicleId) throw notFound('vehicle');
    const offers = await this.offers.of(caller).find({ vehicleId }, { sort: { _id: -1 } });
    // With no offers, only the vehicles service can tell a quiet car from someone else's.
    const { businessId } = caller;
    if (
      offers.length === 0 &&
      !(await this.internal.call('ownsVehicle', { businessId, vehicleId }))
    ) {
      throw notFound('vehicle');
    }
    return offers.map((offer) => this.offers.toWire(offer));
  }

  async get(caller: DealerCaller, offerId: string): Promise<Offer> {
    return this.offers.toWire(await this.offers.getFor(caller, offerId));
  }

  async decide(caller: DealerCaller, offerId: string, body: DecisionBody): Promise<Offer> {
    const decided =
      body.status === 'accepted'
        ? await this.accepts.accept(caller, offerId, body.version)
        : await this.reject(caller, offerId, body.version);
    return this.offers.toWire(decided);
  }

  /** The specification makes this a GET, which may be repeated, so a second close is no error. */
  async close(caller: DealerCaller, offerId: string): Promise<Offer> {
    const closed = await this.deals.transactOnOffer(caller, offerId, async (deal, offer) => {
      if (offer.status === 'closed') return offer;
      assertDealerMay('close', offer);
      await this.deals.saveAndPublish(deal, { closedOfferId: offerId }, offer.amountCents);
      return this.deals.move(offer, 'close', actorOf(caller));
    });
    return this.offers.toWire(closed);
  }

  private reject(caller: DealerCaller, offerId: string, version?: number) {
    return this.deals.transactOnOffer(caller, offerId, async (deal, offer) => {
      assertDealerMay('reject', offer, version);
      // The car may already be held for this offer, and would stay so for ever.
      if (deal.accepting?.offerId === offerId) {
        throw conflict('accept_under_way', 'This offer is being accepted.');
      }
      return this.deals.move(offer, 'reject', actorOf(caller));
    });
  }
}
