import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CheckoutsModule } from '../checkout/checkouts.module';
import { PlansModule } from '../plans/plans.module';
import { StripeModule } from '../stripe/stripe-api';
import { SyncModule } from '../sync/sync.module';
import { TermsModule } from '../terms/terms.module';
import { PlanChangesService } from './plan-changes.service';
import { Quotes } from './quotes';
import { StatusService } from './status.service';
import { SubscribingService } from './subscribing.service';
import { SubscriptionsController } from './subscriptions.controller';

@Module({
  imports: [AccountsModule, CheckoutsModule, PlansModule, StripeModule, SyncModule, TermsModule],
  controllers: [SubscriptionsController],
  providers: [PlanChangesService, Quotes, StatusService, SubscribingService],
  exports: [PlanChangesService],
})
export class SubscriptionsModule {}
