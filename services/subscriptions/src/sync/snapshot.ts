import { hasEnded, isPaid } from '@forecourt/contracts';
import type Stripe from 'stripe';
import { idOf } from '../stripe/stripe-api';

/** One customer as Stripe has it at one moment. Each list is newest first. */
export interface Snapshot {
  customer: Stripe.Customer;
  subscriptions: Stripe.Subscription[];
  invoices: Stripe.Invoice[];
  transactions: Stripe.CustomerBalanceTransaction[];
  sessions: Stripe.Checkout.Session[];
  charges: Stripe.Charge[];
  disputes: Stripe.Dispute[];
}

/** Several can run only if one was made by hand at Stripe. Then one that is paid counts. */
export function currentOf(subscriptions: Stripe.Subscription[]): Stripe.Subscription | undefined {
  return (
    subscriptions.find(({ status }) => isPaid(status)) ??
    subscriptions.find(({ status }) => !hasEnded(status)) ??
    subscriptions[0]
  );
}

export const hasSubscribed = (subscriptions: Stripe.Subscription[]) =>
  subscriptions.some(({ status }) => !status.startsWith('incomplete'));

export const isEnding = ({ cancel_at_period_end, cancel_at }: Stripe.Subscription) =>
  cancel_at_period_end || cancel_at !== null;

/** In a subscription's metadata, this says that it ends only for want of approval. */
export const AWAITS_APPROVAL = 'awaitsApproval';

export const awaitsApproval = (subscription: Stripe.Subscription) =>
  !hasEnded(subscription.status) &&
  isEnding(subscription) &&
  AWAITS_APPROVAL in subscription.metadata;

/** `StripeReader` has it expanded. */
export const latestInvoiceOf = ({ latest_invoice }: Stripe.Subscription) =>
  typeof latest_invoice === 'string' ? null : latest_invoice;

export const paidTopUps = ({ sessions }: Snapshot) =>
  sessions.filter(
    ({ metadata, payment_status }) => metadata?.purpose === 'top_up' && payment_status === 'paid',
  );

/** The card that the next invoice would be charged to, and how it has fared. */
export function cardOnFile({ customer, subscriptions, charges, sessions }: Snapshot) {
  const current = currentOf(subscriptions);
  const own = current && !hasEnded(current.status) ? current.default_payment_method : null;
  const card = own ?? customer.invoice_settings.default_payment_method;

  const topUps = new Set(sessions.flatMap(({ payment_intent }) => idOf(payment_intent) ?? []));
  const forInvoices = charges.filter(
    ({ payment_intent }) => !topUps.has(idOf(payment_intent) ?? ''),
  );
  const lastUse = forInvoices.findIndex(({ payment_method }) => payment_method === idOf(card));
  const hasFailed = forInvoices[lastUse]?.status === 'failed';
  const since = hasFailed ? forInvoices.slice(0, lastUse) : [];
  return { card, hasFailed, paidInstead: since.find(({ status }) => status === 'succeeded') };
}

export function itemOf({ id, items }: Stripe.Subscription): Stripe.SubscriptionItem {
  const [item] = items.data;
  if (!item) throw new Error(`The subscription ${id} has no item`);
  return item;
}
