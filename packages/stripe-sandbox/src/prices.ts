import type { Price } from './objects';
import { invalidRequest } from './errors';
import {
  fields,
  flag,
  integer,
  many,
  mergeMetadata,
  metadata,
  oneOf,
  optional,
  text,
  type Read,
} from './params';
import { listRoute, matches, route } from './routes';
import type { Store } from './store';

const NEW_PRICE = {
  currency: text,
  unit_amount: integer,
  lookup_key: optional(text),
  product_data: fields({ name: text, metadata }),
  recurring: fields({ interval: oneOf('day', 'week', 'month', 'year') }),
};

function createPrice(store: Store, params: Read<typeof NEW_PRICE>): Price {
  const { currency, unit_amount, lookup_key = null, product_data, recurring } = params;
  if (lookup_key && store.all('price').some((price) => price.lookup_key === lookup_key)) {
    throw invalidRequest('A price already uses that lookup key.', 'lookup_key');
  }
  const product = store.add({ ...store.stamp('product', 'prod'), active: true, ...product_data });
  const price = store.add<Price>({
    ...store.stamp('price', 'price'),
    active: true,
    type: 'recurring',
    currency,
    unit_amount,
    lookup_key,
    nickname: null,
    product: product.id,
    recurring: {
      ...recurring,
      interval_count: 1,
      meter: null,
      trial_period_days: null,
      usage_type: 'licensed',
    },
  });
  store.emit('price.created', price);
  return price;
}

export function activePrice(store: Store, id: string): Price {
  const price = store.get('price', id);
  if (!price.active) throw invalidRequest('The price specified is inactive.', 'price');
  return price;
}

export const nameOf = (store: Store, price: Price) => store.get('product', price.product).name;

export const PRICE_ROUTES = [
  route('POST /prices', NEW_PRICE, createPrice),
  route('POST /prices/:id', { active: flag }, (store, changes, id) => {
    const price = Object.assign(store.get('price', id), changes);
    store.emit('price.updated', price);
    return price;
  }),
  route('GET /products/:id', {}, (store, _params, id) => store.get('product', id)),
  route('POST /products/:id', { metadata }, (store, changes, id) => {
    const product = store.get('product', id);
    product.metadata = mergeMetadata(product.metadata, changes.metadata);
    store.emit('product.updated', product);
    return product;
  }),
  listRoute(
    '/prices',
    {
      active: optional(flag),
      currency: optional(text),
      type: optional(oneOf('recurring')),
      lookup_keys: optional(many(text)),
    },
    (store, { active, currency, lookup_keys: keys }) =>
      store
        .all('price')
        .filter((price) => matches(price.active, active) && matches(price.currency, currency))
        .filter((price) => !keys || keys.some((key) => key === price.lookup_key)),
  ),
];
