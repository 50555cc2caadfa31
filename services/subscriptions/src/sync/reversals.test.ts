import { matchManualDebits, reversalNotices, topUpReversals } from './reversals';

/** A customer with one top-up of $100 for each charge, newest first. */
const withTopUps = (charges, parts = {}) => ({
  customer: { name: 'Harbor', balance: 0 },
  sessions: charges.map((_, index) => ({
    id: `cs_${index}`,
    payment_intent: `pi_${index}`,
    payment_status: 'paid',
    metadata: { purpose: 'top_up', cents: '10000' },
  })),
  charges: charges.map((charge, index) => ({
    id: `ch_${index}`,
    payment_intent: `pi_${index}`,
    status: 'succeeded',
    amount: 10_000,
    amount_refunded: 0,
    currency: 'usd',
    ...charge,
  })),
  disputes: [],
  transactions: [],
  ...parts,
});
const disputed = (status) => ({
  disputes: [{ id: 'dp_1', charge: 'ch_0', status, amount: 10_000, currency: 'usd' }],
});

test("a refund takes back its share of the credit, also in the card's own currency", () => {
  const snapshot = withTopUps([{ amount: 9000, amount_refunded: 2250, currency: 'eur' }]);
  expect(topUpReversals(snapshot)).toMatchObject([{ dueCents: 2500, takenCents: 0 }]);
});

test('a refund and a chargeback together take back no more than the top-up', () => {
  expect(topUpReversals(withTopUps([{ amount_refunded: 4000 }], disputed('lost')))).toMatchObject([
    { dueCents: 10_000 },
  ]);
});

test.each([
  ['needs_response', 10_000, 'open'],
  ['under_review', 10_000, 'open'],
  ['lost', 10_000, 'lost'],
  ['won', 0, 'closed'],
  ['prevented', 0, 'closed'],
  ['warning_needs_response', 0, 'inquiry'],
  ['warning_closed', 0, 'closed'],
])('a dispute that is %s takes back %i cents, and is reported as %s', (status, dueCents, stage) => {
  const snapshot = withTopUps([{}], disputed(status));
  expect(topUpReversals(snapshot)).toMatchObject([{ dueCents }]);
  expect(reversalNotices(snapshot, 'payer')).toMatchObject([{ id: `dispute:dp_1:${stage}` }]);
});

test('a refunded invoice leaves the wallet alone, and the operator is told so', () => {
  const snapshot = withTopUps([{ amount_refunded: 500 }], { sessions: [] });
  expect(topUpReversals(snapshot)).toEqual([]);
  expect(reversalNotices(snapshot, 'payer')).toMatchObject([
    { id: 'refund:ch_0:500', text: expect.stringContaining('changes neither the wallet') },
  ]);
});

test("debits from Stripe's dashboard go to the oldest refund first, and an operator's to none", () => {
  const transactions = [
    { type: 'adjustment', amount: 4000, metadata: null },
    { type: 'adjustment', amount: 9000, metadata: { operatorId: 'op' } },
  ];
  const snapshot = withTopUps([{ amount_refunded: 5000 }, { amount_refunded: 3000 }], {
    transactions,
  });
  expect(matchManualDebits(snapshot)).toEqual({ cs_1: 3000, cs_0: 1000 });
});
