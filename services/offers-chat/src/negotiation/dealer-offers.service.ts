import type { DealerCaller, Offer } from '@forecourt/contracts';
import {
  InternalClient,
  anyOf,
  omitUndefined,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { OfferPresenter } from '../core/offer-presenter';
import { WITH_AMOUNT } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { assertOwnVehicle } from '../core/own-vehicle';
import { InvitationsService } from '../settlements/invitations.service';
import { SettlementsService } from '../settlements/settlements.service';
import {
  MOVE_FOR_STATUS,
  type CancelBody,
  type DecisionBody,
  type DisputeBody,
  type OfferFilter,
} from './offer.inputs';
import { ResponsesService } from './responses.service';

@Injectable()
export class DealerOffersService {
  constructor(
    private readonly offers: Offers,
    private readonly presenter: OfferPresenter,
    private readonly responses: ResponsesService,
    private readonly settlements: SettlementsService,
    private readonly invitations: InvitationsService,
    private readonly internal: InternalClient,
  ) {}

  async list(caller: DealerCaller, list: ListQuery<OfferFilter>): Promise<Page<Offer>> {
    const { id, vehicleId, status } = list.filter;
    const filter = omitUndefined({ _id: anyOf(id), vehicleId, status });
    const page = await this.offers.of(caller).page(filter, list);
    return page.map(await this.presenter.for(caller, page.items));
  }

  async onVehicle(caller: DealerCaller, vehicleId: string): Promise<Offer[]> {
    const offers = await this.offers
      .of(caller)
      .find({ vehicleId, ...WITH_AMOUNT }, { sort: { _id: -1 } });
    if (offers.length === 0) await assertOwnVehicle(this.internal, caller, vehicleId);
    return offers.map(await this.presenter.withVehicles('business', offers));
  }

  async get(caller: DealerCaller, offerId: string): Promise<Offer> {
    return this.presenter.one(caller, await this.offers.getFor(caller, offerId));
  }

  async decide(caller: DealerCaller, offerId: string, body: DecisionBody): Promise<Offer> {
    return this.presenter.one(
      caller,
      await this.responses.respond(caller, offerId, MOVE_FOR_STATUS[body.status], body),
    );
  }

  async close(caller: DealerCaller, offerId: string): Promise<Offer> {
    return this.presenter.one(caller, await this.settlements.close(caller, offerId));
  }

  async dispute(caller: DealerCaller, offerId: string, body: DisputeBody): Promise<Offer> {
    const { disputeReason: note, version } = body;
    return this.presenter.one(
      caller,
      await this.settlements.dispute(caller, offerId, { note, version }),
    );
  }

  async cancel(caller: DealerCaller, offerId: string, body: CancelBody): Promise<Offer> {
    return this.presenter.one(caller, await this.settlements.cancel(caller, offerId, body));
  }

  async invite(caller: DealerCaller, offerId: string): Promise<Offer> {
    return this.presenter.one(caller, await this.invitations.invite(caller, offerId));
  }
}
