import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { BillingAccount } from '../accounts/account.records';
import { PlansModule } from '../plans/plans.module';
import { Cards } from './cards';
import { EventLog, HeardEvent } from './event-log';
import { Fulfilment } from './fulfilment';
import { LooseEnds } from './loose-ends';
import { LostCustomers } from './lost-customers';
import { Mirror } from './mirror';
import { Reader } from './reader';
import { EventCursor, Reconciler } from './reconciler';
import { SyncService } from './sync.service';
import { WebhookController } from './webhook.controller';

@Module({
  imports: [withModels(BillingAccount, HeardEvent, EventCursor), PlansModule],
  controllers: [WebhookController],
  providers: [
    Cards,
    EventLog,
    Fulfilment,
    LooseEnds,
    LostCustomers,
    Mirror,
    Reader,
    Reconciler,
    SyncService,
  ],
  exports: [Cards, Reader, SyncService],
})
export class SyncModule {}
