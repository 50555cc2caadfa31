import type { DealerCaller, Offer } from '@forecourt/contracts';
import {
  InternalClient,
  anyOf,
  omitUndefined,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InvitationsService } from './invitations.service';
import {
  TURN_FOR,
  type CancelBody,
  type DecisionBody,
  type DisputeBody,
  type OfferFilter,
} from './offer.inputs';
import { OfferPresenter } from './offer-presenter';
import { WITH_AMOUNT } from './offer.records';
import { Offers } from './offers.collection';
import { assertOwnVehicle } from './own-vehicle';
import { SettlementsService } from './settlements.service';
import { TurnsService } from './turns.service';

@Injectable()
export class DealerOffersService {
  constructor(
    private readonly offers: Offers,
    private readonly presenter: OfferPresenter,
    private readonly turns: TurnsService,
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
      await this.turns.take(caller, offerId, TURN_FOR[body.status], body),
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
