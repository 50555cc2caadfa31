// From Stripe's objects to what is stored of them.
import {
  hasEnded,
  type BillingAddress,
  type SavedCard,
  type WalletEntry,
} from '@forecourt/contracts';
import type Stripe from 'stripe';
import type { CustomerCopy, EntryRecord, InvoiceRecord } from '../accounts/account.records';
import { idOf } from '../stripe/stripe-api';
import {
  awaitsApproval,
  cardOnFile,
  currentOf,
  hasSubscribed,
  isEnding,
  itemOf,
  type Snapshot,
} from './snapshot';

export type Copied<Stored> = Omit<Stored, '_id' | 'businessId'>;

const dateOf = (seconds: number) => new Date(seconds * 1000);

export function copyOfCustomer(
  snapshot: Snapshot,
  known: { currency: string; planName: string },
): CustomerCopy {
  const { customer, subscriptions, invoices } = snapshot;
  const current = currentOf(subscriptions);
  const { card, hasFailed, paidInstead } = cardOnFile(snapshot);
  const open = invoices.filter(({ status }) => status === 'open');
  return {
    name: customer.name ?? '',
    email: customer.email ?? '',
    currency: customer.currency?.toUpperCase() ?? known.currency,
    subscription: current ? copyOfSubscription(current, known.planName) : null,
    hasSubscribed: hasSubscribed(subscriptions),
    card: copyOfCard(card, hasFailed),
    unkeptCharge: paidInstead?.id ?? null,
    address: copyOfAddress(customer),
    creditCents: 0 - customer.balance,
    payableCents: open.reduce((sum, { amount_remaining }) => sum + amount_remaining, 0),
  };
}

function copyOfSubscription(
  subscription: Stripe.Subscription,
  planName: string,
): CustomerCopy['subscription'] {
  const { id, status, ended_at, cancel_at, pending_update } = subscription;
  const { price, quantity = 1, current_period_end } = itemOf(subscription);
  return {
    id,
    priceId: price.id,
    planName,
    status,
    amountCents: (price.unit_amount ?? 0) * quantity,
    currency: price.currency.toUpperCase(),
    interval: price.recurring?.interval ?? 'month',
    currentPeriodEnd: dateOf(ended_at ?? cancel_at ?? current_period_end).toISOString(),
    cancelAtPeriodEnd: !hasEnded(status) && isEnding(subscription),
    resumesOnApproval: awaitsApproval(subscription),
    pendingPriceId: pending_update?.subscription_items?.[0]?.price.id ?? null,
  };
}

function copyOfCard(
  method: string | Stripe.PaymentMethod | null,
  hasFailed: boolean,
): SavedCard | null {
  if (typeof method === 'string' || !method?.card) return null;
  const { brand, last4, exp_month: expMonth, exp_year: expYear } = method.card;
  return { brand, last4, expMonth, expYear, hasFailed };
}

function copyOfAddress({ address, metadata }: Stripe.Customer): BillingAddress | null {
  if (!address?.line1) return null;
  return {
    firstName: metadata.firstName ?? '',
    lastName: metadata.lastName ?? '',
    address: address.line1,
    city: address.city ?? '',
    state: address.state ?? '',
    zipcode: address.postal_code ?? '',
    country: address.country ?? '',
  };
}

/** A draft is Stripe's work in progress, and is left out. */
export function copiesOfInvoices(
  { customer, invoices }: Snapshot,
  payerId: string,
): Copied<InvoiceRecord>[] {
  return invoices
    .filter(({ status }) => status !== 'draft')
    .map((invoice) => {
      const { status, total, starting_balance: before, ending_balance: after } = invoice;
      const isOpen = status === 'open';
      const hasFailed = isOpen && invoice.attempt_count > 0;
      return {
        stripeId: invoice.id,
        payerId,
        payerName: customer.name ?? '',
        number: invoice.number ?? invoice.id,
        description: invoice.description ?? invoice.lines.data.at(-1)?.description ?? '',
        status: status ?? 'open',
        totalCents: total,
        creditUsedCents: Math.max(0, (after ?? before) - before),
        debtAddedCents: Math.max(0, before - Math.max(0, after ?? before)),
        remainingCents: isOpen ? invoice.amount_remaining : 0,
        currency: invoice.currency.toUpperCase(),
        hasFailed,
        notice: isOpen ? noticeOf(invoice, hasFailed) : null,
        pdfUrl: invoice.invoice_pdf ?? null,
        payUrl: isOpen ? (invoice.hosted_invoice_url ?? null) : null,
        dueAt: invoice.due_date ? dateOf(invoice.due_date) : null,
        createdAt: dateOf(invoice.created),
      };
    });
}

function noticeOf(invoice: Stripe.Invoice, hasFailed: boolean): InvoiceRecord['notice'] {
  if (invoice.collection_method === 'send_invoice') return 'invoiced';
  // The dealer was there when these failed, and was told on the spot.
  const wasAttended = ['subscription_create', 'subscription_update'].includes(
    invoice.billing_reason ?? '',
  );
  return hasFailed && !wasAttended ? 'failed' : null;
}

export function copiesOfTransactions({ transactions, invoices }: Snapshot): Copied<EntryRecord>[] {
  const numbers = new Map(invoices.map(({ id, number }) => [id, number]));
  return transactions.map((transaction) => {
    const { id, amount, ending_balance, metadata, description } = transaction;
    const number = numbers.get(idOf(transaction.invoice) ?? '');
    return {
      stripeId: id,
      kind: number ? 'invoice' : kindOf(transaction),
      amountCents: 0 - amount,
      balanceCents: 0 - ending_balance,
      currency: transaction.currency.toUpperCase(),
      description: number ? `Invoice ${number}` : (description ?? ''),
      operatorId: metadata?.operatorId ?? null,
      createdAt: dateOf(transaction.created),
    };
  });
}

/** For a movement that no invoice made. An adjustment was made in Stripe's dashboard. */
export function kindOf({
  metadata,
  amount,
}: Stripe.CustomerBalanceTransaction): WalletEntry['kind'] {
  if (metadata?.operatorId) return amount < 0 ? 'credit' : 'debit';
  if (metadata?.reversalOf) return 'reversal';
  return metadata?.checkoutSession ? 'top_up' : 'adjustment';
}
