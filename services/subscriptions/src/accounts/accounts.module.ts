import { withModels } from '@forecourt/platform';
import { Global, Module } from '@nestjs/common';
import { BillingAccount, EntryRecord, InvoiceRecord } from './account.records';
import { AccountsService } from './accounts.service';
import { Invoices, WalletEntries } from './collections';
import { Customers } from './customers';
import { Turns } from './turns';

const providers = [AccountsService, Customers, Invoices, Turns, WalletEntries];

@Global()
@Module({
  imports: [withModels(BillingAccount, InvoiceRecord, EntryRecord)],
  providers,
  exports: providers,
})
export class AccountsModule {}
