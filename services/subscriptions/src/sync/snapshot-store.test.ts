import { noticesOfCustomer, noticesOfInvoice, statusAfter } from './snapshot-store';

const subscribed = (status) => ({ subscription: { status } });

test.each([
  ['follows Stripe', subscribed('active'), subscribed('past_due'), 'past_due'],
  ['is canceled once the subscription is gone from Stripe', subscribed('active'), null, 'canceled'],
  ['stays if it never came from Stripe', undefined, { subscription: null }, 'active'],
])('the status %s', (_what, copy, next, status) => {
  expect(statusAfter({ status: 'active', copy }, next)).toBe(status);
});

test('an invoice gives each notice once', () => {
  const is = { notice: 'failed', number: 'F-7', remainingCents: 9900, createdAt: new Date() };
  expect(noticesOfInvoice({ was: { notice: null }, is })).toMatchObject([
    { kind: 'failed', invoice: { number: 'F-7', amountRemaining: 99 } },
  ]);
  expect(noticesOfInvoice({ was: is, is })).toEqual([]);
});

test('a debt is announced only when a reversal has just caused it', () => {
  const owing = { creditCents: -2550, currency: 'USD' };
  const reversal = [{ kind: 'reversal', amountCents: -4000 }];
  expect(noticesOfCustomer(null, owing, reversal)).toEqual([
    { kind: 'debt', amount: 25.5, currency: 'USD' },
  ]);
  expect(noticesOfCustomer(null, owing, [])).toEqual([]);
  expect(noticesOfCustomer(null, { ...owing, creditCents: 0 }, reversal)).toEqual([]);
});

test('a failing card that stays on file is announced once for each charge that paid instead', () => {
  const is = { card: { last4: '0341' }, unkeptCharge: 'ch_2' };
  expect(noticesOfCustomer({ unkeptCharge: 'ch_1' }, is, [])).toEqual([
    { kind: 'failing_card_kept', last4: '0341' },
  ]);
  expect(noticesOfCustomer(is, is, [])).toEqual([]);
});
