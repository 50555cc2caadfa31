// Scenarios in which somebody could be charged for nothing, or for more than they saw.
import { CARDS, DAY, HOUR, Payer, payingDealer } from '../support/billing';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { market } from '../support/shared';
import { completeCheckout, stripe, subscriber } from '../support/stripe-scenarios';

const paidAtStripe = async (payer) =>
  (await payer.atStripe('invoices')).map(({ amount_paid }) => amount_paid / 100).filter(Boolean);

const untilAtStripe = (payer, wanted) =>
  eventually(async () => expect(await payer.subscriptions()).toMatchObject([wanted]));

async function failedRenewal() {
  const payer = await subscriber();
  await ok(payer.changeCard(CARDS.failing));
  await payer.renew();
  await payer.untilAccess('past_due', false);
  return payer;
}

const block = ({ dealer }) => market.review(dealer, { verificationStatus: 'blocked' });

describe('a blocked dealership', () => {
  const unblock = ({ dealer }, verificationStatus = 'approved') =>
    market.review(dealer, { verificationStatus });

  test('is not charged again, and cannot pay a Checkout that it had open', async () => {
    const payer = await subscriber();
    await ok(payer.topUp(20));
    await block(payer);
    await untilAtStripe(payer, { cancel_at_period_end: true });
    await payer.renew();
    await untilAtStripe(payer, { status: 'canceled' });
    expect(await paidAtStripe(payer)).toEqual([99]);
    const { data } = await stripe.checkout.sessions.list({ customer: await payer.customerId() });
    expect(data).toMatchObject([{ status: 'expired' }]);
  });

  test('renews once it is approved again within the period', async () => {
    const payer = await subscriber();
    await block(payer);
    await untilAtStripe(payer, { cancel_at_period_end: true });
    await unblock(payer, 'pending');
    expect((await payer.operatorView()).subscription).toMatchObject({
      cancelAtPeriodEnd: true,
      resumesOnApproval: true,
    });
    await unblock(payer);
    await untilAtStripe(payer, { cancel_at_period_end: false });
    await payer.renew();
    expect(await paidAtStripe(payer)).toEqual([99, 99]);
  });

  test.each([
    ['its owner before', async (payer) => [await ok(payer.cancel()), await block(payer)]],
    [
      'the operator meanwhile',
      async (payer) => [
        await block(payer),
        await payer.operatorView(),
        await ok(payer.byOperator('cancellation')),
      ],
    ],
  ])('stays cancelled if it was cancelled by %s', async (_who, cancelAndBlock) => {
    const payer = await subscriber();
    await cancelAndBlock(payer);
    await payer.operatorView();
    await unblock(payer);
    expect((await payer.operatorView()).subscription).toMatchObject({
      cancelAtPeriodEnd: true,
      resumesOnApproval: false,
    });
  });

  test('has no failed renewal tried again', async () => {
    const payer = await failedRenewal();
    await block(payer);
    await eventually(async () =>
      expect(await payer.atStripe('invoices')).toMatchObject([
        { status: 'void' },
        { status: 'paid' },
      ]),
    );
    await untilAtStripe(payer, { status: 'canceled' });
  });
});

describe('in the hour between a renewal and its charge', () => {
  async function renewing() {
    const payer = await subscriber();
    await payer.advance(({ periodEnd }) => periodEnd + HOUR / 2);
    return payer;
  }

  test.each([
    ['blocking', block],
    ['cancelling', (payer) => ok(payer.cancel())],
  ])('%s ends the subscription, and nothing more is charged', async (_how, stop) => {
    const payer = await renewing();
    await stop(payer);
    await untilAtStripe(payer, { status: 'canceled' });
    await payer.advance(({ now }) => now + DAY);
    expect(await paidAtStripe(payer)).toEqual([99]);
  });

  test('the plan cannot change', async () => {
    expect((await (await renewing()).choose('yearly', {})).error.code).toBe('renewal_pending');
  });
});

test('the operator sees a subscription as its owner does, and cancels it', async () => {
  const payer = await payingDealer(market, stripe);
  expect((await payer.operatorView()).subscription).toBeNull();
  expect((await payer.byOperator('cancellation')).error.code).toBe('no_subscription');
  await ok(payer.subscribe(CARDS.good));
  expect([(await payer.operatorView()).subscription]).toEqual(
    (await payer.billing()).subscriptions,
  );

  expect((await ok(payer.byOperator('cancellation'))).subscription.cancelAtPeriodEnd).toBe(true);
  await eventually(async () =>
    expect(await payer.dealer.activity({ action: 'billing.cancelled' })).toMatchObject([
      { actor: { kind: 'operator' } },
    ]),
  );
});

test.each(['pending', 'rejected'])(
  'a %s dealership cannot subscribe or top up',
  async (verificationStatus) => {
    const payer = new Payer(market, stripe, await market.applicant());
    await market.review(payer.dealer, { verificationStatus, reason: 'No license' });
    for (const answer of [
      await payer.subscribe(),
      await payer.subscribe(CARDS.good),
      await payer.topUp(20),
    ])
      expect([answer.status, answer.error?.code]).toEqual([403, 'approval_required']);
    expect(await payer.customers()).toEqual([]);
  },
);

test.each([
  ['cancelling', (payer) => payer.cancel(), true],
  ['choosing the current plan', (payer) => payer.choose('monthly'), false],
])(
  '%s drops an unpaid upgrade, which no later card pays',
  async (_how, drop, cancelAtPeriodEnd) => {
    const payer = await subscriber();
    await ok(payer.changeCard(CARDS.failing));
    expect((await payer.choose('yearly')).error.code).toBe('payment_failed');
    const kept = { planName: 'Monthly', pendingPriceId: null, cancelAtPeriodEnd };
    expect(await ok(drop(payer))).toMatchObject({ subscriptions: [kept], totalPayable: 0 });

    expect(await ok(payer.changeCard(CARDS.good))).toEqual({ status: 'active', payments: [] });
    expect(await paidAtStripe(payer)).toEqual([99]);
  },
);

describe('a change of plan costs no more than was last shown', () => {
  async function expectRefusal(payer, shown) {
    const { status, error } = await payer.choose('yearly', shown);
    expect([status, error?.code]).toEqual([409, 'quote_expired']);
  }

  test('when the trial has ended since, even if the wallet would pay', async () => {
    const payer = await payingDealer(market, stripe);
    await ok(payer.changeCard(CARDS.good));
    // At Stripe, since the marketplace's own trial would be every other test's too.
    const [{ id: customer, invoice_settings }] = await payer.customers();
    await stripe.subscriptions.create({
      customer,
      items: [{ price: (await payer.plans()).monthly.id }],
      default_payment_method: invoice_settings.default_payment_method,
      payment_behavior: 'allow_incomplete',
      billing_mode: { type: 'classic' },
      trial_period_days: 14,
    });
    const free = await payer.quote('yearly');
    expect(free.amountDue).toBe(0);
    await payer.renew();

    await expectRefusal(payer, {});
    await expectRefusal(payer, free);
    await ok(payer.credit(1000));
    // Another tab's look at the new amount does not speak for this one.
    const real = await payer.quote('yearly');
    await expectRefusal(payer, free);
    expect([await paidAtStripe(payer), (await payer.wallet()).balance]).toEqual([[99], 1000]);

    await ok(payer.choose('yearly', real));
    expect((await payer.invoices())[0]).toMatchObject({
      total: real.total,
      creditUsed: real.total,
    });
  });

  test('when the credit that it counted on is gone', async () => {
    const payer = await subscriber();
    await ok(payer.credit(500));
    const quote = await payer.quote('yearly');
    await stripe.customers.createBalanceTransaction(await payer.customerId(), {
      amount: 50_000,
      currency: 'usd',
    });
    await expectRefusal(payer, { prorationDate: quote.prorationDate });
    expect(await paidAtStripe(payer)).toEqual([99]);
  });

  test('when the request names only the plan', async () => {
    const [early, late] = [await subscriber(), await subscriber()];
    const { amountDue } = await early.quote('yearly');
    await early.advance(({ now }) => now + HOUR / 2);
    await ok(early.choose('yearly'));
    expect(await paidAtStripe(early)).toEqual([amountDue, 99]);

    await late.quote('yearly');
    await late.advance(({ now }) => now + 2 * DAY);
    await expectRefusal(late, {});
  });
});

test('a card is not charged for an invoice that came after its page was opened', async () => {
  const payer = await subscriber();
  await ok(payer.changeCard(CARDS.failing));
  const page = await ok(payer.changeCard());
  await payer.choose('yearly');
  await completeCheckout(page, CARDS.good);

  const [sessionId] = /cs_test_\w+/.exec(page.url);
  const result = await ok(payer.dealer.get('/api/v1/billing/checkout', { sessionId }));
  expect(await paidAtStripe(payer)).toEqual([99]);
  expect(result).toMatchObject({
    payments: [],
    totalPayable: (await payer.quote('yearly')).amountDue,
  });
});

test('the card that pays a failed renewal by its link also pays the next one', async () => {
  const payer = await failedRenewal();
  expect((await payer.wallet()).paymentMethod).toMatchObject({ last4: '0341' });
  // What the invoice's page does.
  const [invoice] = await payer.atStripe('invoices');
  const card = await stripe.paymentMethods.attach(CARDS.another, { customer: invoice.customer });
  await stripe.invoices.pay(invoice.id, { payment_method: card.id });
  await payer.untilAccess('active', true);

  await payer.renew();
  expect(await paidAtStripe(payer)).toEqual([99, 99, 99]);
  expect((await payer.wallet()).paymentMethod).toMatchObject({ last4: '4444', hasFailed: false });
});
