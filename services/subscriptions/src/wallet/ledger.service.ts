import type { DealerCaller, Invoice, WalletEntry } from '@forecourt/contracts';
import {
  anyOf,
  findPage,
  omitUndefined,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { Invoices, WalletEntries, accountScope } from '../accounts/collections';
import { toInvoice, toWalletEntry } from '../accounts/views';
import type { AnyInvoiceFilter, InvoiceFilter } from './wallet.inputs';

const matching = ({ id, status }: InvoiceFilter) => omitUndefined({ _id: anyOf(id), status });

/** Lists the stored copies, so they can be read while Stripe is down. */
@Injectable()
export class LedgerService {
  constructor(
    private readonly accounts: AccountsService,
    private readonly invoices: Invoices,
    private readonly entries: WalletEntries,
  ) {}

  async ownInvoices(caller: DealerCaller, list: ListQuery<InvoiceFilter>): Promise<Page<Invoice>> {
    const owner = accountScope((await this.accounts.payerFor(caller)).accountId);
    return (await this.invoices.of(owner).page(matching(list.filter), list)).map(toInvoice);
  }

  async ownEntries(caller: DealerCaller, list: ListQuery<IdFilter>): Promise<Page<WalletEntry>> {
    const owner = accountScope((await this.accounts.payerFor(caller)).accountId);
    const filter = omitUndefined({ _id: anyOf(list.filter.id) });
    return (await this.entries.of(owner).page(filter, list)).map(toWalletEntry);
  }

  async anyInvoices(list: ListQuery<AnyInvoiceFilter>): Promise<Page<Invoice>> {
    const { businessId } = list.filter;
    const payer = businessId ? await this.accounts.payerOf(businessId) : undefined;
    const filter = omitUndefined({ ...matching(list.filter), businessId: payer?.accountId });
    return (await findPage(this.invoices.acrossDealerships, filter, list)).map(toInvoice);
  }
}
