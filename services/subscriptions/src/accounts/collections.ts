import { DealershipCollection } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { EntryRecord, InvoiceRecord } from './account.records';

/** Invoices and wallet entries belong to a billing account. */
export const accountScope = (accountId: string) => ({ businessId: accountId });

@Injectable()
export class Invoices extends DealershipCollection<InvoiceRecord> {
  constructor(@InjectModel(InvoiceRecord.name) model: Model<InvoiceRecord>) {
    super(model);
  }
}

@Injectable()
export class WalletEntries extends DealershipCollection<EntryRecord> {
  constructor(@InjectModel(EntryRecord.name) model: Model<EntryRecord>) {
    super(model);
  }
}
