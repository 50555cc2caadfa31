import { attachCard, pays } from './cards';
import { chargeCard } from './charges';
import { declined, invalidRequest } from './errors';
import type { CheckoutSession } from './objects';
import {
  fields,
  flag,
  integer,
  many,
  metadata,
  oneOf,
  optional,
  single,
  text,
  type Read,
} from './params';
import { activePrice, nameOf } from './prices';
import { listRoute, matches, route } from './routes';
import { DAY, newId, realNow, type Order, type Store } from './store';
import { subscribe } from './subscribing';
import { SUBSCRIPTION_TERMS } from './subscriptions';

const NEW_SESSION = {
  mode: oneOf('payment', 'setup', 'subscription'),
  customer: optional(text),
  success_url: text,
  cancel_url: text,
  allowed_payment_method_types: many(oneOf('card')),
  managed_payments: optional(fields({ enabled: flag })),
  custom_text: optional(fields({ submit: fields({ message: text }) })),
  currency: optional(text),
  line_items: optional(
    single(
      fields({
        quantity: oneOf('1'),
        price: optional(text),
        price_data: optional(
          fields({ currency: text, unit_amount: integer, product_data: fields({ name: text }) }),
        ),
      }),
    ),
  ),
  subscription_data: optional(fields(SUBSCRIPTION_TERMS)),
  metadata,
};

interface Sale {
  order: Order;
  amount: number | null;
  currency: string | null;
}

function saleOf(store: Store, params: Read<typeof NEW_SESSION>): Sale {
  const { mode, line_items: item, subscription_data: terms } = params;
  if (mode === 'subscription' && item?.price) {
    const price = activePrice(store, item.price);
    const trialDays = terms?.trial_period_days;
    const order = { name: nameOf(store, price), price: price.id, trialDays };
    return { order, amount: trialDays ? 0 : price.unit_amount, currency: price.currency };
  }
  if (mode === 'payment' && item?.price_data && !terms) {
    const { product_data: order, unit_amount: amount, currency } = item.price_data;
    return { order, amount, currency };
  }
  if (mode === 'setup' && !item && !terms) {
    return { order: { name: 'Save a card' }, amount: null, currency: params.currency ?? null };
  }
  throw invalidRequest(`These parameters do not suit ${mode} mode.`, 'line_items');
}

function openSession(store: Store, id: string): CheckoutSession {
  const session = store.get('checkout.session', id);
  if (session.status !== 'open')
    throw invalidRequest(`This Checkout Session is ${String(session.status)}.`);
  return session;
}

export function expireSession(store: Store, id: string): CheckoutSession {
  const session = Object.assign(openSession(store, id), { status: 'expired', url: null });
  store.emit('checkout.session.expired', session);
  return session;
}

/** What the customer does on the hosted page. A declined card leaves the session open. */
export function completeSession(store: Store, id: string, testCard: string): CheckoutSession {
  const session = openSession(store, id);
  const { customer, currency, amount_total: amount } = session;
  if (!customer) throw invalidRequest('The sandbox takes payment only from a customer.');
  const { price, trialDays } = store.state.orders[id] ?? {};
  const card = attachCard(store, customer, testCard);
  if (amount && !pays(card)) throw declined();

  if (price) {
    session.subscription = subscribe(store, {
      customer,
      price: store.get('price', price),
      card: card.id,
      trialDays,
    }).id;
  } else if (session.mode === 'setup') {
    const stamp = store.stamp('setup_intent', 'seti', customer);
    session.setup_intent = store.add({
      ...stamp,
      customer,
      payment_method: card.id,
      status: 'succeeded',
    }).id;
  } else if (amount && currency) {
    session.payment_intent = newId('pi');
    chargeCard(store, card, { customer, currency, amount, payment_intent: session.payment_intent });
  }
  Object.assign(session, {
    status: 'complete',
    url: null,
    payment_status: amount ? 'paid' : 'no_payment_required',
  });
  store.emit('checkout.session.completed', session);
  return session;
}

export const CHECKOUT_ROUTES = [
  route('POST /checkout/sessions', NEW_SESSION, (store, params) => {
    const { mode, success_url, cancel_url } = params;
    // As on an account that has Managed Payments on, which some new ones do.
    if (params.managed_payments?.enabled !== false) {
      throw invalidRequest(
        'Managed Payments chooses the payment methods. Turn it off to name your own.',
        'allowed_payment_method_types',
      );
    }
    const customer = params.customer ? store.get('customer', params.customer).id : null;
    const { order, amount, currency } = saleOf(store, params);
    const stamp = store.stamp('checkout.session', 'cs_test');
    store.state.orders[stamp.id] = order;
    return store.add<CheckoutSession>({
      ...stamp,
      mode,
      customer,
      success_url,
      cancel_url,
      currency,
      amount_total: amount,
      metadata: params.metadata,
      expires_at: realNow() + DAY,
      status: 'open',
      payment_status: mode === 'setup' ? 'no_payment_required' : 'unpaid',
      custom_text: params.custom_text ?? { submit: null },
      managed_payments: params.managed_payments,
      payment_intent: null,
      setup_intent: null,
      subscription: null,
      url: `${store.pagesUrl}/checkout/${stamp.id}`,
    });
  }),
  route('POST /checkout/sessions/:id/expire', {}, (store, _params, id) => expireSession(store, id)),
  route('GET /checkout/sessions/:id', {}, (store, _params, id) =>
    store.get('checkout.session', id),
  ),
  listRoute(
    '/checkout/sessions',
    {
      customer: optional(text),
      subscription: optional(text),
      status: optional(oneOf('open', 'complete', 'expired')),
    },
    (store, { customer, subscription, status }) =>
      store
        .all('checkout.session', customer)
        .filter((session) => matches(session.subscription, subscription))
        .filter((session) => matches<string | null>(session.status, status)),
  ),
];
