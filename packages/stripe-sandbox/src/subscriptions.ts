import { cardOf } from './cards';
import { invalidRequest, missing } from './errors';
import { changeSubscription, ending, endSubscription } from './invoicing';
import type { Subscription } from './objects';
import {
  fields,
  flag,
  integer,
  mergeMetadata,
  metadata,
  oneOf,
  optional,
  single,
  text,
  type Read,
} from './params';
import { activePrice } from './prices';
import { listRoute, route } from './routes';
import type { Store } from './store';
import { changePrice, prorate, subscribe } from './subscribing';

export const SUBSCRIPTION_TERMS = {
  billing_mode: fields({ type: oneOf('classic') }),
  trial_period_days: optional(integer),
};

const PRICE_CHANGE = {
  items: single(fields({ id: text, price: text })),
  proration_behavior: oneOf('always_invoice'),
  proration_date: optional(integer),
};

function running(store: Store, id: string): Subscription {
  const subscription = store.get('subscription', id);
  if (subscription.ended_at)
    throw invalidRequest('A subscription that has ended cannot be changed.');
  return subscription;
}

function wantedPrice(
  store: Store,
  subscription: Subscription,
  { items: item }: Read<typeof PRICE_CHANGE>,
) {
  if (item.id !== subscription.items.data[0].id) throw missing('subscription_item', item.id);
  return activePrice(store, item.price);
}

// Stripe allows no change of card beside one that may be left pending.
const CHANGE_PRICE = route(
  'POST /subscriptions/:id',
  {
    ...PRICE_CHANGE,
    payment_behavior: oneOf('pending_if_incomplete'),
    cancel_at_period_end: optional(flag),
    trial_end: optional(integer),
  },
  (store, change, id) => {
    const subscription = running(store, id);
    const { trial_end: trialEnd } = change;
    if (trialEnd && (subscription.status !== 'trialing' || trialEnd !== subscription.trial_end))
      throw invalidRequest('trial_end must be the end of a trial that is running.', 'trial_end');
    changePrice(store, subscription, wantedPrice(store, subscription, change), change);
    return subscription;
  },
);

const CHANGE_TERMS = route(
  'POST /subscriptions/:id',
  { cancel_at_period_end: optional(flag), default_payment_method: optional(text), metadata },
  (store, { cancel_at_period_end: isEnding, default_payment_method: card, ...given }, id) => {
    const subscription = running(store, id);
    if (subscription.status === 'incomplete')
      throw invalidRequest('An incomplete subscription cannot be changed.');
    changeSubscription(store, subscription, {
      ...(card && { default_payment_method: cardOf(store, subscription.customer, card).id }),
      ...ending(subscription.items.data[0], isEnding),
      metadata: mergeMetadata(subscription.metadata, given.metadata),
    });
    return subscription;
  },
);

export const SUBSCRIPTION_ROUTES = [
  route(
    'POST /subscriptions',
    {
      ...SUBSCRIPTION_TERMS,
      customer: text,
      items: single(fields({ price: text })),
      default_payment_method: text,
      payment_behavior: oneOf('allow_incomplete'),
    },
    (store, { customer, items, default_payment_method, trial_period_days: trialDays }) =>
      subscribe(store, {
        customer,
        price: activePrice(store, items.price),
        card: cardOf(store, customer, default_payment_method).id,
        trialDays,
      }),
  ),
  {
    ...CHANGE_TERMS,
    run: (store: Store, params: unknown, id: string) =>
      ('items' in (params as object) ? CHANGE_PRICE : CHANGE_TERMS).run(store, params, id),
  },
  route('DELETE /subscriptions/:id', {}, (store, _params, id) => {
    const subscription = running(store, id);
    endSubscription(
      store,
      subscription,
      subscription.status === 'incomplete' ? 'incomplete_expired' : 'canceled',
    );
    return subscription;
  }),
  route('GET /subscriptions/:id', {}, (store, _params, id) => store.get('subscription', id)),
  listRoute('/subscriptions', { customer: text, status: optional(oneOf('all')) }, (store, params) =>
    store
      .all('subscription', params.customer)
      .filter(({ status }) => params.status ?? status !== 'canceled'),
  ),
  route(
    'POST /invoices/create_preview',
    { subscription: text, subscription_details: fields(PRICE_CHANGE) },
    (store, { subscription: id, subscription_details: change }) => {
      const subscription = running(store, id);
      const { draft, at } = prorate(
        store,
        subscription,
        wantedPrice(store, subscription, change),
        change.proration_date,
      );
      const subscription_details = { subscription: id, subscription_proration_date: at };
      return {
        ...draft,
        id: `upcoming_${draft.id}`,
        parent: { ...draft.parent, subscription_details },
      };
    },
  ),
];
