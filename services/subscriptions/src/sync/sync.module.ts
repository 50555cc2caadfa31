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
import { Renewals } from './renewals';
import { SyncService } from './sync.service';
import { TopUps } from './top-ups';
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
    Renewals,
    SyncService,
    TopUps,
  ],
  exports: [Cards, Reader, Renewals, SyncService],
})
export class SyncModule {}
