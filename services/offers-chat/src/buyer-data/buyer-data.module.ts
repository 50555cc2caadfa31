import { BuyerFenceModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module';
import { MessageRecord } from '../chat/message.record';
import { LeadRecord } from '../leads/lead.record';
import { Allowance } from '../offers/allowances';
import { OffersModule } from '../offers/offers.module';
import { BuyerDealings } from './buyer-dealings';
import { BuyerEraser } from './buyer-eraser';
import { OfferEraser } from './offer-eraser';

@Module({
  imports: [
    withModels(MessageRecord, LeadRecord, Allowance),
    AlertsModule,
    BuyerFenceModule,
    OffersModule,
  ],
  providers: [BuyerDealings, BuyerEraser, OfferEraser],
})
export class BuyerDataModule {}
