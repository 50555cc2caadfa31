// Money that went back to a payer: refunds, and disputes that their bank raised.
import type { Events } from '@forecourt/contracts';
import type Stripe from 'stripe';
import { formatCents } from '../accounts/views';
import { idOf } from '../stripe/stripe-api';
import { kindOf } from './copies';
import { paidTopUps, type Snapshot } from './snapshot';

/** An inquiry takes no money, and a dispute that is won gives it back. */
const holdsMoney = ({ status }: Stripe.Dispute) =>
  !status.startsWith('warning_') && status !== 'won' && status !== 'prevented';

const sum = (items: { amount: number }[]) => items.reduce((total, { amount }) => total + amount, 0);

const topUpOf = (snapshot: Snapshot, { payment_intent }: Stripe.Charge) =>
  paidTopUps(snapshot).find(
    (session) => payment_intent && idOf(session.payment_intent) === idOf(payment_intent),
  );

/** For each top-up, oldest first: the credit that should be gone, and what we have taken of it. */
export function topUpReversals(snapshot: Snapshot) {
  return snapshot.charges.toReversed().flatMap((charge) => {
    const session = charge.status === 'succeeded' && topUpOf(snapshot, charge);
    if (!session) return [];
    const disputed = sum(
      snapshot.disputes.filter(
        (dispute) => idOf(dispute.charge) === charge.id && holdsMoney(dispute),
      ),
    );
    // As a share, since Stripe may have taken the payment in the card's own currency.
    const share = Math.min(1, (charge.amount_refunded + disputed) / charge.amount);
    const entries = snapshot.transactions.filter(
      ({ metadata }) => metadata?.reversalOf === session.id,
    );
    return {
      session,
      dueCents: Math.round(share * Number(session.metadata?.cents)),
      takenCents: sum(entries),
      entryCount: entries.length,
      isDisputed: disputed > 0,
    };
  });
}

/** Matches debits that were made in Stripe's dashboard to refunds, oldest first. */
export function matchManualDebits(snapshot: Snapshot): Record<string, number> {
  let left = sum(
    snapshot.transactions.filter(
      (move) => move.type === 'adjustment' && move.amount > 0 && kindOf(move) === 'adjustment',
    ),
  );
  const matched: Record<string, number> = {};
  for (const { session, dueCents, takenCents } of topUpReversals(snapshot)) {
    const cents = Math.min(left, dueCents - takenCents);
    if (cents <= 0) continue;
    matched[session.id] = cents;
    left -= cents;
  }
  return matched;
}

/** Every notice that the operators are due about this customer. Each id is sent once. */
export function reversalNotices(snapshot: Snapshot, payerId: string): Events['operatorNotice'][] {
  const { customer, charges, disputes } = snapshot;
  const name = customer.name ?? customer.id;
  return charges.flatMap((charge) => {
    const { id, amount, amount_refunded: refunded, currency } = charge;
    const news = disputes.filter((dispute) => idOf(dispute.charge) === id).map(disputeNotice);
    if (refunded > 0) {
      const text = `In all, ${formatCents(refunded, currency)} of it has been refunded.`;
      news.unshift({ id: `refund:${id}:${refunded}`, title: 'Refund', text });
    }
    const [purpose, effect] = topUpOf(snapshot, charge)
      ? [
          'as a top-up',
          `The wallet holds no credit for money that has gone back. Its balance is ${formatCents(0 - customer.balance, currency)}.`,
        ]
      : [
          'for an invoice',
          'This changes neither the wallet nor the subscription. On the dealership’s page you can debit the one, cancel the other, or block.',
        ];
    return news.map((item) => ({
      id: item.id,
      subject: `${item.title}: a payment by ${name}`,
      text: `${name} paid ${formatCents(amount, currency)} ${purpose} (${id}). ${item.text}\n\n${effect}`,
      path: `/ops/dealerships/${payerId}`,
    }));
  });
}

function disputeNotice(dispute: Stripe.Dispute) {
  const { id, status, amount, currency } = dispute;
  const disputed = formatCents(amount, currency);
  const news = (stage: string, title: string, text: string) => ({
    id: `dispute:${id}:${stage}`,
    title,
    text,
  });
  const answer = 'Answer it in Stripe’s dashboard, under Disputes.';
  if (status === 'lost')
    return news('lost', 'Chargeback lost', `The bank has decided, and keeps ${disputed}.`);
  if (holdsMoney(dispute))
    return news('open', 'Chargeback', `The bank has taken back ${disputed}. ${answer}`);
  if (['warning_needs_response', 'warning_under_review'].includes(status))
    return news('inquiry', 'Bank inquiry', `The bank is asking about ${disputed}. ${answer}`);
  return news('closed', 'Dispute closed', `The dispute of ${disputed} ended with no chargeback.`);
}
