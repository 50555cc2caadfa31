import { FailedJobsModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { StripeModule } from '../stripe/stripe-api';
import { SyncModule } from '../sync/sync.module';
import { TermsModule } from '../terms/terms.module';
import { GroupBilling } from './group-billing';
import { GroupCharge } from './group-charge.record';
import { GroupInvoicer } from './group-invoicer';

@Module({
  imports: [
    withModels(GroupCharge),
    AccountsModule,
    FailedJobsModule,
    StripeModule,
    SyncModule,
    TermsModule,
  ],
  providers: [GroupInvoicer, GroupBilling],
  exports: [GroupBilling],
})
export class GroupsModule {}
