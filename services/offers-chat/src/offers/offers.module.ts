import { ErasedBuyersModule, MailModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { BlockedBuyersModule } from '../blocks/blocked-buyers';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { RulesModule } from '../rules/rules.module';
import { AcceptsService } from './accepts.service';
import { Allowance, Allowances } from './allowances';
import { AutomaticAnswers } from './automatic-answers';
import { BuyerCopy } from './buyer-copy';
import { BoughtBackSale, BoughtBackSales } from './bought-back-sales';
import { BuyerMail } from './buyer-mail';
import { BuyerOffersController } from './buyer-offers.controller';
import { BuyerOffersService } from './buyer-offers.service';
import { DealerOffersController } from './dealer-offers.controller';
import { DealerOffersService } from './dealer-offers.service';
import { Deals } from './deals';
import { DeparturesService } from './departures.service';
import { ExpiryService } from './expiry.service';
import { FeedPresence } from './feed-presence';
import { InvitationsService } from './invitations.service';
import { ListingCopies, ListingCopy } from './listing-copies';
import { Moves } from './moves';
import { NewOffersService } from './new-offers.service';
import { OfferPresenter } from './offer-presenter';
import { Deal, OfferRecord } from './offer.records';
import { Offers } from './offers.collection';
import { RelistingsService } from './relistings.service';
import { SettlementsService } from './settlements.service';
import { TurnsService } from './turns.service';
import { VehicleStates } from './vehicle-states';

@Module({
  imports: [
    withModels(OfferRecord, Deal, Allowance, ListingCopy, BoughtBackSale, BuyerCopy),
    BlockedBuyersModule,
    ErasedBuyersModule,
    MailModule,
    RulesModule,
    RealtimeModule,
  ],
  controllers: [DealerOffersController, BuyerOffersController],
  providers: [
    Offers,
    Deals,
    Moves,
    Allowances,
    ListingCopies,
    BoughtBackSales,
    VehicleStates,
    OfferPresenter,
    BuyerMail,
    AutomaticAnswers,
    NewOffersService,
    TurnsService,
    AcceptsService,
    SettlementsService,
    InvitationsService,
    RelistingsService,
    ExpiryService,
    DeparturesService,
    FeedPresence,
    DealerOffersService,
    BuyerOffersService,
  ],
  exports: [
    Offers,
    Deals,
    Moves,
    ListingCopies,
    BoughtBackSales,
    OfferPresenter,
    SettlementsService,
  ],
})
export class OffersModule {}
