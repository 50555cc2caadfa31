import { toSpecOffer, type DealerCaller, type Offer, type SpecOffer } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  OfferPath,
  VehiclePath,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DealerOffersService } from './dealer-offers.service';
import {
  CancelBody,
  DecisionBody,
  DisputeBody,
  OFFER_LIST,
  type OfferFilter,
} from './offer.inputs';

@ApiTags('Offers')
@Controller()
export class DealerOffersController {
  constructor(private readonly offers: DealerOffersService) {}

  @Get('api/v1/offers')
  @Allow.dealer('offers')
  @Describe("List the dealership's offers", ['Offer'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(OFFER_LIST) list: ListQuery<OfferFilter>,
  ): Promise<Page<Offer>> {
    return this.offers.list(caller, list);
  }

  @Get('api/v1/offers/:offerId')
  @Allow.dealer('offers')
  @Describe('Read an offer', 'Offer')
  get(@CurrentCaller() caller: DealerCaller, @Param() { offerId }: OfferPath): Promise<Offer> {
    return this.offers.get(caller, offerId);
  }

  @Get('offer/offer/get-offers-by-vehicle/:vehicleId')
  @Allow.dealer('offers')
  @Describe("List a car's offers, newest first", { offers: ['SpecOffer'] })
  async onVehicle(
    @CurrentCaller() caller: DealerCaller,
    @Param() { vehicleId }: VehiclePath,
  ): Promise<{ offers: SpecOffer[] }> {
    return { offers: (await this.offers.onVehicle(caller, vehicleId)).map(toSpecOffer) };
  }

  @Post('offer/offer/accept-reject-counter-offer/:offerId')
  @HttpCode(200)
  @Allow.dealer('offers')
  @Describe(
    'Counter or reject an offer, or accept it, which holds the car and rejects the rest',
    'SpecOffer',
  )
  async decide(
    @CurrentCaller() caller: DealerCaller,
    @Param() { offerId }: OfferPath,
    @Body() body: DecisionBody,
  ): Promise<SpecOffer> {
    return toSpecOffer(await this.offers.decide(caller, offerId, body));
  }

  @Get('offer/offer/close/:offerId')
  @Allow.dealer('offers')
  @Describe('Close an accepted offer, which marks the car sold. Safe to repeat', 'SpecOffer')
  async close(
    @CurrentCaller() caller: DealerCaller,
    @Param() { offerId }: OfferPath,
  ): Promise<SpecOffer> {
    return toSpecOffer(await this.offers.close(caller, offerId));
  }

  @Post('offer/offer/dispute/:offerId')
  @HttpCode(200)
  @Allow.dealer('offers')
  @Describe('Put an accepted or recently closed deal before the operator', 'SpecOffer')
  async dispute(
    @CurrentCaller() caller: DealerCaller,
    @Param() { offerId }: OfferPath,
    @Body() body: DisputeBody,
  ): Promise<SpecOffer> {
    return toSpecOffer(await this.offers.dispute(caller, offerId, body));
  }

  @Post('api/v1/offers/:offerId/decision')
  @HttpCode(200)
  @Allow.dealer('offers')
  @Describe('Accept, reject or counter an offer', 'Offer')
  answer(
    @CurrentCaller() caller: DealerCaller,
    @Param() { offerId }: OfferPath,
    @Body() body: DecisionBody,
  ): Promise<Offer> {
    return this.offers.decide(caller, offerId, body);
  }

  @Post('api/v1/offers/:offerId/close')
  @HttpCode(200)
  @Allow.dealer('offers')
  @Describe('Close an accepted offer, which marks the car sold. Safe to repeat', 'Offer')
  closeDeal(
    @CurrentCaller() caller: DealerCaller,
    @Param() { offerId }: OfferPath,
  ): Promise<Offer> {
    return this.offers.close(caller, offerId);
  }

  @Post('api/v1/offers/:offerId/cancel')
  @HttpCode(200)
  @Allow.dealer('offers')
  @Describe('Cancel an accepted deal, which puts the car back on sale', 'Offer')
  cancel(
    @CurrentCaller() caller: DealerCaller,
    @Param() { offerId }: OfferPath,
    @Body() body: CancelBody,
  ): Promise<Offer> {
    return this.offers.cancel(caller, offerId, body);
  }

  @Post('api/v1/offers/:offerId/invite')
  @HttpCode(200)
  @Allow.dealer('offers')
  @Describe('Tell a buyer who was outbid that the car is for sale again', 'Offer')
  invite(@CurrentCaller() caller: DealerCaller, @Param() { offerId }: OfferPath): Promise<Offer> {
    return this.offers.invite(caller, offerId);
  }
}
