import { FailedJobsModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { BillingAccount } from '../accounts/account.records';
import { AccountsModule } from '../accounts/accounts.module';
import { PlansModule } from '../plans/plans.module';
import { StripeModule } from '../stripe/stripe-api';
import { Cards } from './cards';
import { CustomerRecovery } from './customer-recovery';
import { Fulfillment } from './fulfillment';
import { EventCursor, Reconciler } from './reconciler';
import { Renewals } from './renewals';
import { SnapshotStore } from './snapshot-store';
import { StripeCleanup } from './stripe-cleanup';
import { StripeEvent, StripeEvents } from './stripe-events';
import { StripeReader } from './stripe-reader';
import { SyncService } from './sync.service';
import { TopUps } from './top-ups';
import { WebhookController } from './webhook.controller';

@Module({
  imports: [
    withModels(BillingAccount, StripeEvent, EventCursor),
    AccountsModule,
    FailedJobsModule,
    PlansModule,
    StripeModule,
  ],
  controllers: [WebhookController],
  providers: [
    Cards,
    CustomerRecovery,
    Fulfillment,
    Reconciler,
    Renewals,
    SnapshotStore,
    StripeCleanup,
    StripeEvents,
    StripeReader,
    SyncService,
    TopUps,
  ],
  exports: [Cards, StripeReader, Renewals, SyncService],
})
export class SyncModule {}
