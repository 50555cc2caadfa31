import type { DealerCaller, Offer } from '@forecourt/contracts';
import { Page, anyOf, findPage, omitUndefined, type ListQuery } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { OfferPresenter } from '../core/offer-presenter';
import { WITH_AMOUNT } from '../core/offer.record';
import { Offers, type Party } from '../core/offers.collection';
import { VehicleStates } from '../core/vehicle-states';
import { OfferFilter } from './offer.inputs';

@Injectable()
export class OfferQueriesService {
  constructor(
    private readonly offers: Offers,
    private readonly presenter: OfferPresenter,
    private readonly vehicles: VehicleStates,
  ) {}

  async list(party: Party, list: ListQuery<OfferFilter>): Promise<Page<Offer>> {
    const { id, vehicleId, status } = list.filter;
    const filter = omitUndefined({ _id: anyOf(id), vehicleId, status });
    const page = await (party.kind === 'dealer'
      ? this.offers.of(party).page(filter, list)
      : findPage(this.offers.acrossDealerships, { ...filter, buyerId: party.buyerId }, list));
    return page.map(await this.presenter.for(party, page.items));
  }

  async get(party: Party, offerId: string): Promise<Offer> {
    return this.presenter.one(party, await this.offers.getFor(party, offerId));
  }

  async onVehicle(caller: DealerCaller, vehicleId: string): Promise<Offer[]> {
    const offers = await this.offers
      .of(caller)
      .find({ vehicleId, ...WITH_AMOUNT }, { sort: { _id: -1 } });
    if (offers.length === 0) await this.vehicles.assertOwnedBy(caller, vehicleId);
    return offers.map(await this.presenter.withVehicles('business', offers));
  }
}
