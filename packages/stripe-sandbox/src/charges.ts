// Each attempt on a card, and the refunds and disputes that may follow it.
import { disputes, pays } from './cards';
import { invalidRequest } from './errors';
import type { Charge, Dispute, PaymentMethod, Refund } from './objects';
import { fields, integer, oneOf, optional, text } from './params';
import { listRoute, matches, route } from './routes';
import type { Store } from './store';

type Payment = Pick<Charge, 'amount' | 'currency' | 'customer' | 'payment_intent'>;

/** Returns whether the card paid. */
export function chargeCard(store: Store, card: PaymentMethod, payment: Payment): boolean {
  const isPaid = pays(card);
  const charge = store.add<Charge>({
    ...store.stamp('charge', 'ch', payment.customer),
    ...payment,
    amount_refunded: 0,
    disputed: false,
    payment_method: card.id,
    payment_method_details: { type: 'card' },
    status: isPaid ? 'succeeded' : 'failed',
  });
  store.emit(isPaid ? 'charge.succeeded' : 'charge.failed', charge);
  if (disputes(card)) openDispute(store, charge);
  return isPaid;
}

/** What the cardholder's bank does. */
export function openDispute(
  store: Store,
  charge: Charge,
  status: Dispute['status'] = 'needs_response',
): Dispute {
  const { id, amount, currency } = charge;
  charge.disputed = true;
  const dispute = store.add<Dispute>({
    ...store.stamp('dispute', 'du'),
    charge: id,
    amount,
    currency,
    status,
  });
  store.emit('charge.dispute.created', dispute);
  return dispute;
}

function refund(store: Store, charge: Charge, wanted?: number): Refund {
  const left = charge.status === 'succeeded' ? charge.amount - charge.amount_refunded : 0;
  const amount = wanted ?? left;
  if (amount < 1 || amount > left)
    throw invalidRequest('That is more than is left of this charge to refund.', 'amount');
  charge.amount_refunded += amount;
  store.emit('charge.refunded', charge);
  return store.add<Refund>({
    ...store.stamp('refund', 're'),
    charge: charge.id,
    amount,
    currency: charge.currency,
    status: 'succeeded',
  });
}

export const CHARGE_ROUTES = [
  route('GET /charges/:id', {}, (store, _params, id) => store.get('charge', id)),
  listRoute('/charges', { customer: optional(text) }, (store, { customer }) =>
    store.all('charge', customer),
  ),
  route('POST /refunds', { charge: text, amount: optional(integer) }, (store, { charge, amount }) =>
    refund(store, store.get('charge', charge), amount),
  ),
  listRoute('/disputes', { charge: optional(text) }, (store, { charge }) =>
    store.all('dispute').filter((dispute) => matches(dispute.charge, charge)),
  ),
  // In Stripe's test mode, these words decide a dispute.
  route(
    'POST /disputes/:id',
    { evidence: fields({ uncategorized_text: oneOf('winning_evidence', 'losing_evidence') }) },
    (store, { evidence }, id) => {
      const dispute = store.get('dispute', id);
      if (dispute.status !== 'needs_response') throw invalidRequest('This dispute is closed.');
      dispute.status = evidence.uncategorized_text === 'winning_evidence' ? 'won' : 'lost';
      store.emit('charge.dispute.closed', dispute);
      return dispute;
    },
  ),
];
