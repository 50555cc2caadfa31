import type { BuyerCaller, Offer } from '@forecourt/contracts';
import { invalid } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { OfferPresenter } from '../core/offer-presenter';
import type { OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { assertMoveAllowed } from '../core/refusals';
import { SettlementsService } from '../settlements/settlements.service';
import { NewOffersService } from './new-offers.service';
import { REASON_MISSING, type BuyerMoveBody, type NewOfferBody } from './offer.inputs';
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

  async create(buyer: BuyerCaller, body: NewOfferBody): Promise<Offer> {
    return this.presenter.one(buyer, await this.newOffers.create(buyer, body));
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
      return this.newOffers.create(buyer, { vehicleId, amount }, offerId);
    }
    return this.responses.respond(buyer, offerId, action, body);
  }
}
