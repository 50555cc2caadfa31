// A subscription's life in Stripe's classic billing mode, with one price of quantity one.
import { invalidRequest } from './errors';
import {
  changeSubscription,
  charge,
  draftOf,
  dropPendingUpdate,
  ending,
  endSubscription,
  finalize,
  lineOf,
} from './invoicing';
import {
  listOf,
  type Invoice,
  type Line,
  type Price,
  type Subscription,
  type SubscriptionItem,
} from './objects';
import { periodEnd } from './periods';
import { nameOf } from './prices';
import { DAY, HOUR, newId, type Store } from './store';

/** How long a first payment, or that of a plan change, may stay unpaid. */
export const PAYMENT_WINDOW = 23 * HOUR;

function draftFor(
  store: Store,
  subscription: Subscription,
  billing_reason: Invoice['billing_reason'],
  lines: Line[],
): Invoice {
  const { id, customer, currency } = subscription;
  const parent = { type: 'subscription_details', subscription_details: { subscription: id } };
  return draftOf(store, { customer, currency, billing_reason, parent }, lines);
}

function issue(store: Store, subscription: Subscription, draft: Invoice): Invoice {
  subscription.latest_invoice = store.add(draft).id;
  finalize(store, draft);
  return draft;
}

const fullPeriod = (store: Store, price: Price) =>
  lineOf(price.unit_amount, `1 × ${nameOf(store, price)}`);

export function subscribe(
  store: Store,
  terms: { customer: string; price: Price; card: string; trialDays?: number },
): Subscription {
  const { customer, price, card, trialDays } = terms;
  const now = store.nowOf(customer);
  const trial_end = trialDays ? now + trialDays * DAY : null;
  const item: SubscriptionItem = {
    id: newId('si'),
    object: 'subscription_item',
    created: now,
    price,
    quantity: 1,
    current_period_start: now,
    current_period_end: trial_end ?? periodEnd(price, now, now),
  };
  const subscription = store.add<Subscription>({
    ...store.stamp('subscription', 'sub', customer),
    customer,
    currency: price.currency,
    status: trial_end ? 'trialing' : 'incomplete',
    billing_cycle_anchor: trial_end ?? now,
    cancel_at: null,
    cancel_at_period_end: false,
    default_payment_method: card,
    ended_at: null,
    items: listOf([item]),
    latest_invoice: null,
    metadata: {},
    pending_update: null,
    trial_end,
  });
  store.emit('customer.subscription.created', subscription);
  const line = trial_end
    ? lineOf(0, `Trial period for ${nameOf(store, price)}`)
    : fullPeriod(store, price);
  charge(
    store,
    issue(store, subscription, draftFor(store, subscription, 'subscription_create', [line])),
  );
  return subscription;
}

/** The renewal's invoice stays a draft for an hour, and is only then collected. */
export function endPeriod(store: Store, subscription: Subscription): void {
  if (subscription.cancel_at_period_end) {
    endSubscription(store, subscription, 'canceled');
    return;
  }
  dropPendingUpdate(store, subscription);
  const [item] = subscription.items.data;
  item.current_period_start = item.current_period_end;
  item.current_period_end = periodEnd(
    item.price,
    subscription.billing_cycle_anchor,
    item.current_period_start,
  );
  const draft = draftFor(store, subscription, 'subscription_cycle', [
    fullPeriod(store, item.price),
  ]);
  draft.automatically_finalizes_at = item.current_period_start + HOUR;
  changeSubscription(store, subscription, {
    latest_invoice: store.add(draft).id,
    ...(subscription.status === 'trialing' && { status: 'active' }),
  });
}

/** The item as it would become, and the invoice for that. Another interval starts a new period. */
export function prorate(store: Store, subscription: Subscription, price: Price, date?: number) {
  const at = date ?? store.nowOf(subscription.customer);
  const [old] = subscription.items.data;
  const { current_period_start: start, current_period_end: end } = old;
  if (at < start || at > end)
    throw invalidRequest('proration_date must be within the current period.', 'proration_date');

  const restOf = ({ unit_amount }: Price) => Math.round((unit_amount * (end - at)) / (end - start));
  const isNewCycle = price.recurring.interval !== old.price.recurring.interval;
  const draft = draftFor(store, subscription, 'subscription_update', [
    lineOf(-restOf(old.price), `Unused time on ${nameOf(store, old.price)}`),
    isNewCycle
      ? fullPeriod(store, price)
      : lineOf(restOf(price), `Remaining time on ${nameOf(store, price)}`),
  ]);
  const period = isNewCycle && {
    current_period_start: at,
    current_period_end: periodEnd(price, at, at),
  };
  return { item: { ...old, price, ...period }, draft, at };
}

/** The new price waits in `pending_update` until its invoice is paid. A trial changes for free. */
export function changePrice(
  store: Store,
  subscription: Subscription,
  price: Price,
  {
    proration_date: date,
    cancel_at_period_end,
  }: { proration_date?: number; cancel_at_period_end?: boolean },
): void {
  const [old] = subscription.items.data;
  if (old.price.id === price.id) return;
  if (subscription.status === 'trialing') {
    changeSubscription(store, subscription, {
      items: listOf([{ ...old, price }]),
      ...ending(old, cancel_at_period_end),
    });
    return;
  }
  const { item, draft } = prorate(store, subscription, price, date);
  dropPendingUpdate(store, subscription);
  const expires_at = Math.min(
    store.nowOf(subscription.customer) + PAYMENT_WINDOW,
    old.current_period_end,
  );
  changeSubscription(store, subscription, {
    pending_update: {
      cancel_at_period_end: cancel_at_period_end ?? null,
      expires_at,
      subscription_items: [item],
    },
  });
  charge(store, issue(store, subscription, draft));
}
