import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { StripeModule } from '../stripe/stripe-api';
import { AccountLocks } from './account-locks';
import { BillingAccount, EntryRecord, InvoiceRecord } from './account.records';
import { AccountsService } from './accounts.service';
import { Invoices, WalletEntries } from './collections';
import { Customers } from './customers';

const providers = [AccountLocks, AccountsService, Customers, Invoices, WalletEntries];

@Module({
  imports: [withModels(BillingAccount, InvoiceRecord, EntryRecord), StripeModule],
  providers,
  exports: providers,
})
export class AccountsModule {}
