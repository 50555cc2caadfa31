import { Module } from '@nestjs/common';
import { CheckoutsModule } from '../checkout/checkouts.module';
import { PlansModule } from '../plans/plans.module';
import { SyncModule } from '../sync/sync.module';
import { TermsModule } from '../terms/terms.module';
import { ChangesService } from './changes.service';
import { Quotes } from './quotes';
import { StandingService } from './standing.service';
import { SubscribingService } from './subscribing.service';
import { SubscriptionsController } from './subscriptions.controller';

@Module({
  imports: [CheckoutsModule, PlansModule, SyncModule, TermsModule],
  controllers: [SubscriptionsController],
  providers: [ChangesService, Quotes, StandingService, SubscribingService],
  exports: [ChangesService],
})
export class SubscriptionsModule {}
