import { ErasedBuyersModule, MailModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module';
import { MessageRecord } from '../chat/message.record';
import { LeadRecord } from '../leads/lead.record';
import { Allowance } from '../offers/allowances';
import { BuyerCopy } from '../offers/buyer-copy';
import { OffersModule } from '../offers/offers.module';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { BuyerChanges } from './buyer-changes';
import { BuyerDealings } from './buyer-dealings';
import { BuyerEraser } from './buyer-eraser';
import { OfferEraser } from './offer-eraser';

@Module({
  imports: [
    withModels(MessageRecord, LeadRecord, Allowance, BuyerCopy),
    AlertsModule,
    ErasedBuyersModule,
    MailModule,
    OffersModule,
    RealtimeModule,
  ],
  providers: [BuyerChanges, BuyerDealings, BuyerEraser, OfferEraser],
})
export class BuyerDataModule {}
