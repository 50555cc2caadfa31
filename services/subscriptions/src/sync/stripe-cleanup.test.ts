import { checkoutsToExpire, invoicesToVoid } from './stripe-cleanup';

const sessions = ['open', 'complete'].flatMap((status) =>
  ['subscription', 'top_up', 'card'].map((purpose) => ({ status, metadata: { purpose } })),
);

test.each([
  ['an approved dealership', { isApproved: true, group: null }, []],
  ['a group', { isApproved: true, group: {} }, ['subscription']],
  ['one that is not approved', { isApproved: false, group: null }, ['subscription', 'top_up']],
  ['one that is gone', null, ['subscription', 'top_up']],
])('%s loses the open Checkouts that would buy it nothing', (_who, payer, purposes) => {
  expect(checkoutsToExpire(payer, { sessions }).map(({ metadata }) => metadata.purpose)).toEqual(
    purposes,
  );
});

test("only the open invoices of an ended subscription are voided, and never a group's", () => {
  const subscriptions = [
    { id: 'ended', status: 'canceled' },
    { id: 'running', status: 'past_due' },
  ];
  const invoice = (status, subscription) => ({
    status,
    parent: { subscription_details: { subscription } },
  });
  const invoices = [
    invoice('open', 'ended'),
    invoice('paid', 'ended'),
    invoice('open', 'running'),
    { status: 'open', parent: null },
  ];
  expect(invoicesToVoid({ subscriptions, invoices })).toEqual([invoices[0]]);
});
