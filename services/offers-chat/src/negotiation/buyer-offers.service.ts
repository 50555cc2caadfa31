import type { BuyerCaller, Offer } from '@forecourt/contracts';
import {
  anyOf,
  findPage,
  invalid,
  omitUndefined,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { OfferPresenter } from '../core/offer-presenter';
import type { OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { assertMoveAllowed } from '../core/refusals';
import { SettlementsService } from '../settlements/settlements.service';
import { NewOffersService } from './new-offers.service';
import {
  REASON_MISSING,
  type BuyerMoveBody,
  type NewOfferBody,
  type OfferFilter,
} from './offer.inputs';
import { ResponsesService, requireAmount } from './responses.service';

@Injectable()
export class BuyerOffersService {
  constructor(
    private readonly offers: Offers,
    private readonly presenter: OfferPresenter,
    private readonly newOffers: NewOffersService,
    private readonly responses: ResponsesService,
    private readonly settlements: SettlementsService,
  ) {}

  async list(buyer: BuyerCaller, list: ListQuery<OfferFilter>): Promise<Page<Offer>> {
    const { id, vehicleId, status } = list.filter;
    const filter = {
      ...omitUndefined({ _id: anyOf(id), vehicleId, status }),
      buyerId: buyer.buyerId,
    };
    const page = await findPage(this.offers.acrossDealerships, filter, list);
    return page.map(await this.presenter.for(buyer, page.items));
  }

  async get(buyer: BuyerCaller, offerId: string): Promise<Offer> {
    return this.presenter.one(buyer, await this.offers.getFor(buyer, offerId));
  }

  async make(buyer: BuyerCaller, body: NewOfferBody): Promise<Offer> {
    return this.presenter.one(buyer, await this.newOffers.make(buyer, body));
  }

  async act(buyer: BuyerCaller, offerId: string, body: BuyerMoveBody): Promise<Offer> {
    const offer = await this.offers.getFor(buyer, offerId);
    return this.presenter.one(buyer, await this.move(buyer, offer, body));
  }

  private move(buyer: BuyerCaller, offer: OfferRecord, body: BuyerMoveBody): Promise<OfferRecord> {
    const { _id: offerId, vehicleId, status } = offer;
    const { action, reason, version } = body;
    if (action === 'dispute') {
      if (!reason) throw invalid({ reason: REASON_MISSING });
      return this.settlements.dispute(buyer, offerId, { note: reason, version });
    }
    // A client may call the first amount on an enquiry a counter.
    if (action === 'offer' || (action === 'counter' && status === 'enquiry')) {
      const amount = requireAmount(body);
      assertMoveAllowed('buyer', 'offer', offer, body);
      return this.newOffers.make(buyer, { vehicleId, amount }, offerId);
    }
    return this.responses.respond(buyer, offerId, action, body);
  }
}
