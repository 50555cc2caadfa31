import { declined, invalidRequest } from './errors';
import type { PaymentMethod } from './objects';
import { text } from './params';
import { route } from './routes';
import type { Store } from './store';

/** Stripe's test payment methods, by the names that it gives them. */
export const TEST_CARDS = [
  { token: 'pm_card_visa', brand: 'visa', last4: '4242', outcome: 'pays' },
  { token: 'pm_card_mastercard', brand: 'mastercard', last4: '4444', outcome: 'pays' },
  {
    token: 'pm_card_chargeCustomerFail',
    brand: 'visa',
    last4: '0341',
    outcome: 'is saved, but every charge fails',
  },
  { token: 'pm_card_chargeDeclined', brand: 'visa', last4: '0002', outcome: 'is declined at once' },
  {
    token: 'pm_card_createDispute',
    brand: 'visa',
    last4: '0259',
    outcome: 'pays, and then disputes it',
  },
] as const;

const outcomeOf = (last4: string) => TEST_CARDS.find((card) => card.last4 === last4)?.outcome;

export const disputes = ({ card }: PaymentMethod) =>
  outcomeOf(card.last4) === 'pays, and then disputes it';

export const pays = (method: PaymentMethod) =>
  outcomeOf(method.card.last4) === 'pays' || disputes(method);

/** A test card's name makes a new payment method each time, as at Stripe. */
export function attachCard(store: Store, customer: string, idOrToken: string): PaymentMethod {
  const test = TEST_CARDS.find(({ token }) => token === idOrToken);
  if (!test) return cardOf(store, customer, idOrToken);
  if (test.outcome === 'is declined at once') throw declined();

  const { brand, last4 } = test;
  const method = store.add<PaymentMethod>({
    ...store.stamp('payment_method', 'pm', customer),
    type: 'card',
    customer,
    card: { brand, last4, exp_month: 12, exp_year: new Date().getUTCFullYear() + 4 },
  });
  store.emit('payment_method.attached', method);
  return method;
}

export function cardOf(store: Store, customer: string, id: string): PaymentMethod {
  const method = store.get('payment_method', id);
  if (method.customer !== customer)
    throw invalidRequest('The payment method belongs to another customer.', 'payment_method');
  return method;
}

export const CARD_ROUTES = [
  route('POST /payment_methods/:id/attach', { customer: text }, (store, { customer }, id) =>
    attachCard(store, customer, id),
  ),
  route('GET /setup_intents/:id', {}, (store, _params, id) => store.get('setup_intent', id)),
];
