import { copiesOfInvoices, kindOf } from './copies';

function copyOf(changes) {
  const invoice = {
    id: 'in_1',
    status: 'open',
    total: 9900,
    amount_remaining: 9900,
    starting_balance: 0,
    ending_balance: 0,
    attempt_count: 0,
    currency: 'usd',
    created: 0,
    lines: { data: [] },
    hosted_invoice_url: 'https://pay.example.test',
    ...changes,
  };
  return copiesOfInvoices({ customer: {}, invoices: [invoice] }, 'payer')[0];
}

// At Stripe, a balance below zero is credit.
test.each([
  [-2500, 0, 2500, 0],
  [-12_000, -2100, 9900, 0],
  [4000, 0, 0, 4000],
  [-2500, null, 0, 0],
])(
  'a balance that goes from %s to %s used %i of credit and added %i of debt',
  (before, after, creditUsedCents, debtAddedCents) => {
    expect(copyOf({ starting_balance: before, ending_balance: after })).toMatchObject({
      creditUsedCents,
      debtAddedCents,
    });
  },
);

test('a draft is left out, and a void invoice has nothing to pay', () => {
  expect(copyOf({ status: 'draft' })).toBeUndefined();
  expect(copyOf({ status: 'void', attempt_count: 1 })).toMatchObject({
    remainingCents: 0,
    payUrl: null,
    hasFailed: false,
    notice: null,
  });
});

test.each([
  [{ billing_reason: 'subscription_cycle', attempt_count: 1 }, 'failed'],
  [{ billing_reason: 'subscription_cycle' }, null],
  [{ billing_reason: 'subscription_create', attempt_count: 1 }, null],
  [{ billing_reason: 'subscription_update', attempt_count: 1 }, null],
  [{ collection_method: 'send_invoice' }, 'invoiced'],
])('an open invoice with %j gives the notice %s', (changes, notice) => {
  expect(copyOf(changes).notice).toBe(notice);
});

test.each([
  [{ operatorId: 'op' }, -100, 'credit'],
  [{ operatorId: 'op' }, 100, 'debit'],
  [{ reversalOf: 'cs_1' }, 100, 'reversal'],
  [{ checkoutSession: 'cs_1' }, -100, 'top_up'],
  [null, 100, 'adjustment'],
])('a movement with %j of %i cents is of the kind %s', (metadata, amount, kind) => {
  expect(kindOf({ metadata, amount })).toBe(kind);
});
