// An invoice's life: draft, open, then paid or void, and what each step does to its subscription.
import { chargeCard } from './charges';
import { moveBalance } from './customers';
import {
  listOf,
  type Invoice,
  type Line,
  type Subscription,
  type SubscriptionItem,
} from './objects';
import { DAY, type Store } from './store';

const RETRY_AFTER = 7 * DAY;
const ATTEMPTS = 3;

export const lineOf = (amount: number, description: string): Line => ({
  object: 'line_item',
  amount,
  description,
});

type Terms = Pick<Invoice, 'customer' | 'currency'> & Partial<Invoice>;

/** Not yet stored, so that it can also serve as a preview. */
export function draftOf(store: Store, terms: Terms, lines: Line[]): Invoice {
  const draft: Invoice = {
    ...store.stamp('invoice', 'in', terms.customer),
    status: 'draft',
    amount_due: 0,
    amount_paid: 0,
    amount_remaining: 0,
    attempt_count: 0,
    auto_advance: true,
    automatically_finalizes_at: null,
    billing_reason: 'manual',
    collection_method: 'charge_automatically',
    description: null,
    due_date: null,
    ending_balance: null,
    hosted_invoice_url: null,
    invoice_pdf: null,
    lines: listOf([...lines]),
    metadata: {},
    next_payment_attempt: null,
    number: null,
    parent: null,
    starting_balance: 0,
    total: 0,
    ...terms,
  };
  addUp(store, draft);
  return draft;
}

export function addUp(store: Store, draft: Invoice): void {
  draft.total = draft.lines.data.reduce((sum, { amount }) => sum + amount, 0);
  draft.starting_balance = store.get('customer', draft.customer).balance;
  draft.amount_due = draft.amount_remaining = Math.max(0, draft.total + draft.starting_balance);
}

/** This is the moment at which the customer's credit is spent. */
export function finalize(store: Store, invoice: Invoice): void {
  addUp(store, invoice);
  const { id, currency, total, starting_balance: before } = invoice;
  const customer = store.get('customer', invoice.customer);
  const earlier = store.all('invoice', customer.id).filter(({ number }) => number !== null);
  invoice.number = `${customer.id.slice(-6).toUpperCase()}-${String(earlier.length + 1).padStart(4, '0')}`;
  invoice.status = 'open';
  invoice.automatically_finalizes_at = null;
  invoice.hosted_invoice_url = `${store.pagesUrl}/invoices/${id}`;
  invoice.invoice_pdf = `${invoice.hosted_invoice_url}/pdf`;
  invoice.ending_balance = Math.min(0, total + before);

  customer.currency ??= currency;
  const amount = invoice.ending_balance - before;
  if (amount !== 0)
    moveBalance(store, customer, { amount, currency, invoice: id, type: 'applied_to_invoice' });
  store.emit('invoice.finalized', invoice);
  if (invoice.amount_due === 0) markPaid(store, invoice);
}

function subscriptionOf(store: Store, { parent }: Invoice): Subscription | null {
  return parent && store.get('subscription', parent.subscription_details.subscription);
}

/** Tries an open invoice on a card, or on the saved one. Returns whether it is now paid. */
export function charge(store: Store, invoice: Invoice, cardId?: string): boolean {
  if (invoice.status === 'paid') return true;
  const subscription = subscriptionOf(store, invoice);
  const { invoice_settings: saved } = store.get('customer', invoice.customer);
  const card = cardId ?? subscription?.default_payment_method ?? saved.default_payment_method;

  // Stripe counts the first attempt and its own retries, but not those made on request.
  invoice.attempt_count = Math.max(1, invoice.attempt_count);
  const { id, customer, currency, amount_due: amount } = invoice;
  const payment = { customer, currency, amount, payment_intent: id.replace('in_', 'pi_') };
  if (card && chargeCard(store, store.get('payment_method', card), payment)) {
    markPaid(store, invoice);
    return true;
  }
  store.emit('invoice.payment_failed', invoice);
  return false;
}

/** An attempt of Stripe's own. The last one to fail ends the subscription. */
export function collect(store: Store, invoice: Invoice): void {
  if (invoice.status !== 'open') return;
  invoice.attempt_count += 1;
  if (charge(store, invoice)) return;
  const isLast = invoice.attempt_count >= ATTEMPTS;
  invoice.next_payment_attempt = isLast ? null : store.nowOf(invoice.customer) + RETRY_AFTER;

  const subscription = subscriptionOf(store, invoice);
  if (!subscription) return;
  if (isLast) endSubscription(store, subscription, 'canceled');
  else changeSubscription(store, subscription, { status: 'past_due' });
}

function markPaid(store: Store, invoice: Invoice): void {
  const paid = {
    status: 'paid',
    amount_paid: invoice.amount_due,
    amount_remaining: 0,
    next_payment_attempt: null,
  };
  store.emit('invoice.paid', Object.assign(invoice, paid));

  const subscription = subscriptionOf(store, invoice);
  if (subscription?.latest_invoice !== invoice.id || subscription.ended_at) return;
  const [item] = subscription.pending_update?.subscription_items ?? [];
  if (item) {
    const isNewCycle =
      item.price.recurring.interval !== subscription.items.data[0].price.recurring.interval;
    if (isNewCycle) subscription.billing_cycle_anchor = item.current_period_start;
    changeSubscription(store, subscription, {
      ...ending(item, subscription.pending_update?.cancel_at_period_end),
      items: listOf([item]),
      pending_update: null,
    });
  } else if (['incomplete', 'past_due', 'unpaid'].includes(subscription.status)) {
    changeSubscription(store, subscription, { status: 'active' });
  }
}

function voidLatest(store: Store, subscription: Subscription): void {
  const invoice = store.get('invoice', subscription.latest_invoice ?? '');
  if (invoice.status === 'open') voidInvoice(store, invoice);
}

/** Gives back the credit that it took, and discards the update that was waiting for it. */
export function voidInvoice(store: Store, invoice: Invoice): Invoice {
  const { id, currency, starting_balance: amount } = invoice;
  invoice.status = 'void';
  if (amount !== 0) {
    moveBalance(store, store.get('customer', invoice.customer), {
      amount,
      currency,
      invoice: id,
      type: 'unapplied_from_invoice',
    });
  }
  store.emit('invoice.voided', invoice);
  const subscription = subscriptionOf(store, invoice);
  if (subscription?.pending_update && subscription.latest_invoice === id)
    changeSubscription(store, subscription, { pending_update: null });
  return invoice;
}

/** The changes that `cancel_at_period_end` makes, if it was given. */
export function ending(item: SubscriptionItem, isEnding?: boolean | null): Partial<Subscription> {
  if (typeof isEnding !== 'boolean') return {};
  return { cancel_at_period_end: isEnding, cancel_at: isEnding ? item.current_period_end : null };
}

export function changeSubscription(
  store: Store,
  subscription: Subscription,
  changes: Partial<Subscription>,
): void {
  store.emit('customer.subscription.updated', Object.assign(subscription, changes));
}

export function dropPendingUpdate(store: Store, subscription: Subscription): void {
  if (!subscription.pending_update) return;
  voidLatest(store, subscription);
  subscription.pending_update = null;
}

/** Its draft and open invoices stay as they are, but are no longer collected. */
export function endSubscription(
  store: Store,
  subscription: Subscription,
  status: 'canceled' | 'incomplete_expired',
): void {
  dropPendingUpdate(store, subscription);
  if (status === 'incomplete_expired') voidLatest(store, subscription);
  for (const invoice of store.all('invoice', subscription.customer)) {
    if (subscriptionOf(store, invoice) === subscription)
      Object.assign(invoice, { automatically_finalizes_at: null, next_payment_attempt: null });
  }
  Object.assign(subscription, { status, ended_at: store.nowOf(subscription.customer) });
  store.emit('customer.subscription.deleted', subscription);
}
