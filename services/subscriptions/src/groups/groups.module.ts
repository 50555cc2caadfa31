import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { SyncModule } from '../sync/sync.module';
import { TermsModule } from '../terms/terms.module';
import { GroupCharge } from './group-charge.record';
import { GroupInvoicer } from './group-invoicer';
import { GroupInvoices } from './group-invoices';

@Module({
  imports: [withModels(GroupCharge), SyncModule, TermsModule],
  providers: [GroupInvoicer, GroupInvoices],
  exports: [GroupInvoices],
})
export class GroupsModule {}
