import {
  formatMoney,
  fromCents,
  type Invoice,
  type Subscription,
  type WalletEntry,
} from '@forecourt/contracts';
import type { CustomerCopy, EntryRecord, InvoiceRecord } from './account.records';

export const formatCents = (cents: number, currency: string) =>
  formatMoney({ amount: fromCents(cents), currency: currency.toUpperCase() });

export function toSubscription({
  amountCents,
  ...same
}: NonNullable<CustomerCopy['subscription']>): Subscription {
  return { ...same, amount: fromCents(amountCents) };
}

export function toInvoice(invoice: InvoiceRecord): Invoice {
  const { payerName, number, description, status, currency, hasFailed, pdfUrl, payUrl } = invoice;
  return {
    id: invoice._id,
    businessId: invoice.payerId,
    payerName,
    number,
    description,
    status,
    total: fromCents(invoice.totalCents),
    creditUsed: fromCents(invoice.creditUsedCents),
    debtAdded: fromCents(invoice.debtAddedCents),
    amountRemaining: fromCents(invoice.remainingCents),
    currency,
    hasFailed,
    pdfUrl,
    payUrl,
    dueAt: invoice.dueAt?.toISOString() ?? null,
    createdAt: invoice.createdAt.toISOString(),
  };
}

export function toWalletEntry(entry: EntryRecord): WalletEntry {
  const { _id: id, kind, currency, description } = entry;
  const [amount, balance] = [fromCents(entry.amountCents), fromCents(entry.balanceCents)];
  return {
    id,
    kind,
    amount,
    balance,
    currency,
    description,
    createdAt: entry.createdAt.toISOString(),
  };
}
