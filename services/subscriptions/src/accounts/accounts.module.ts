import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AccountsService, BillingAccount } from './accounts.service';

@Module({ imports: [withModels(BillingAccount)], providers: [AccountsService] })
export class AccountsModule {}
