import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { AcceptsService } from './accepts.service';
import { BuyerMail } from './buyer-mail';
import { BuyerOffersController } from './buyer-offers.controller';
import { BuyerOffersService } from './buyer-offers.service';
import { DealerOffersController } from './dealer-offers.controller';
import { DealerOffersService } from './dealer-offers.service';
import { Deals } from './deals';
import { DeparturesService } from './departures.service';
import { Deal, OfferRecord } from './offer.records';
import { Offers } from './offers.collection';

@Module({
  imports: [withModels(OfferRecord, Deal), RealtimeModule],
  controllers: [DealerOffersController, BuyerOffersController],
  providers: [
    Offers,
    Deals,
    AcceptsService,
    DealerOffersService,
    BuyerOffersService,
    BuyerMail,
    DeparturesService,
  ],
  exports: [Offers],
})
export class OffersModule {}
