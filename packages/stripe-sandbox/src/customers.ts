import { cardOf } from './cards';
import { invalidRequest } from './errors';
import type { BalanceTransaction, Customer } from './objects';
import { fields, integer, mergeMetadata, metadata, optional, text, type Read } from './params';
import { listRoute, matches, route } from './routes';
import type { Store } from './store';

type Movement = Pick<BalanceTransaction, 'amount' | 'currency' | 'type'> &
  Partial<Pick<BalanceTransaction, 'description' | 'invoice' | 'metadata'>>;

/** A negative amount is credit. */
export function moveBalance(store: Store, customer: Customer, movement: Movement) {
  customer.currency ??= movement.currency;
  customer.balance += movement.amount;
  store.emit('customer.updated', customer);
  return store.add<BalanceTransaction>({
    ...store.stamp('customer_balance_transaction', 'cbtxn', customer.id),
    customer: customer.id,
    ending_balance: customer.balance,
    description: null,
    invoice: null,
    metadata: {},
    ...movement,
  });
}

const DETAILS = {
  name: optional(text),
  email: optional(text),
  individual_name: optional(text),
  address: optional(
    fields({ line1: text, city: text, state: text, postal_code: text, country: text }),
  ),
  invoice_settings: optional(fields({ default_payment_method: text })),
  metadata,
};

function withDetails(store: Store, customer: Customer, details: Read<typeof DETAILS>): Customer {
  const { address, invoice_settings: settings } = details;
  if (settings) cardOf(store, customer.id, settings.default_payment_method);
  return Object.assign(customer, {
    name: details.name ?? customer.name,
    email: details.email ?? customer.email,
    individual_name: details.individual_name ?? customer.individual_name,
    address: address ? { ...address, line2: null } : customer.address,
    invoice_settings: settings ?? customer.invoice_settings,
    metadata: mergeMetadata(customer.metadata, details.metadata),
  });
}

const DESCRIPTION_LENGTH = 350;

export const CUSTOMER_ROUTES = [
  route('POST /customers', DETAILS, (store, details) => {
    const blank: Customer = {
      ...store.stamp('customer', 'cus'),
      name: null,
      email: null,
      address: null,
      balance: 0,
      currency: null,
      invoice_settings: { default_payment_method: null },
      metadata: {},
      test_clock: null,
    };
    const customer = store.add(withDetails(store, blank, details));
    store.emit('customer.created', customer);
    return customer;
  }),
  route('POST /customers/:id', DETAILS, (store, details, id) => {
    const customer = withDetails(store, store.get('customer', id), details);
    store.emit('customer.updated', customer);
    return customer;
  }),
  route('GET /customers/:id', {}, (store, _params, id) => store.get('customer', id)),
  listRoute('/customers', { email: optional(text) }, (store, { email }) =>
    // Stripe leaves out those on a test clock.
    store.all('customer').filter((one) => matches(one.email, email) && !one.test_clock),
  ),
  route(
    'POST /customers/:id/balance_transactions',
    { amount: integer, currency: text, description: optional(text), metadata },
    (store, { description = null, ...movement }, id) => {
      if (description && description.length > DESCRIPTION_LENGTH) {
        throw invalidRequest(
          `description must be at most ${DESCRIPTION_LENGTH} characters.`,
          'description',
        );
      }
      return moveBalance(store, store.get('customer', id), {
        ...movement,
        description,
        type: 'adjustment',
      });
    },
  ),
  listRoute('/customers/:id/balance_transactions', {}, (store, _params, id) =>
    store.all('customer_balance_transaction', id),
  ),
];
