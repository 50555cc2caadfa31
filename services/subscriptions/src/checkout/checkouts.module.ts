import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { StripeModule } from '../stripe/stripe-api';
import { SyncModule } from '../sync/sync.module';
import { CheckoutsController } from './checkouts.controller';
import { CheckoutsService } from './checkouts.service';

@Module({
  imports: [AccountsModule, StripeModule, SyncModule],
  controllers: [CheckoutsController],
  providers: [CheckoutsService],
  exports: [CheckoutsService],
})
export class CheckoutsModule {}
