import { CARDS, DAY, HOUR, Payer, payingDealer } from '../support/billing';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { market } from '../support/shared';
import { stripe, subscriber } from '../support/stripe-scenarios';

const setGroupPrice = async (groupPrice) =>
  ok((await market.operator()).put('/api/v1/operator/billing', { groupPrice }));

beforeAll(() => setGroupPrice(49));

const untilLatestInvoice = (payer, wanted) =>
  eventually(async () => expect((await payer.invoices())[0]).toMatchObject(wanted));

test('subscribing opens the gate, and the specified calls describe it', async () => {
  const payer = await payingDealer(market, stripe);
  const { monthly } = await payer.plans();
  expect(monthly).toEqual({
    id: expect.stringMatching(/^price_/),
    name: 'Monthly',
    amount: 99,
    currency: 'USD',
    interval: 'month',
  });
  await payer.untilAccess('pending', false);
  expect(await payer.billing()).toMatchObject({ subscriptions: [], paymentMethod: null });
  expect((await ok(payer.subscribe())).url).toMatch(/^https?:.*\/cs_test_/);

  await ok(payer.subscribe(CARDS.good));
  expect(await payer.sync()).toMatchObject({
    user: { _id: payer.dealer.id, subscriptionMeta: { status: 'active' } },
    token: payer.dealer.token,
  });
  await payer.untilAccess('active', true);

  const [{ id, items }] = await payer.subscriptions();
  const currentPeriodEnd = new Date(items.data[0].current_period_end * 1000).toISOString();
  expect(await payer.billing()).toMatchObject({
    subscriptions: [
      {
        id,
        priceId: monthly.id,
        status: 'active',
        amount: 99,
        currentPeriodEnd,
        cancelAtPeriodEnd: false,
      },
    ],
    paymentMethod: {
      brand: 'visa',
      last4: '4242',
      expMonth: expect.any(Number),
      expYear: expect.any(Number),
    },
  });
  const [invoice] = await payer.invoices();
  expect(invoice).toMatchObject({ status: 'paid', total: 99, payUrl: null });
  expect(await (await fetch(invoice.pdfUrl)).text()).toMatch(/^%PDF/);
  // The Checkout that was never finished could otherwise become a second subscription.
  expect(
    (await stripe.checkout.sessions.list({ customer: await payer.customerId(), status: 'open' }))
      .data,
  ).toEqual([]);
});

test('a failed renewal closes the gate and mails the owner once, and a new card reopens it', async () => {
  const payer = await subscriber();
  await ok(payer.changeCard(CARDS.failing));
  await payer.renew();
  await payer.untilAccess('past_due', false);
  await untilLatestInvoice(payer, { status: 'open', hasFailed: true, amountRemaining: 99 });
  expect(await payer.wallet()).toMatchObject({
    totalPayable: 99,
    paymentMethod: { last4: '0341' },
  });
  const { text } = await market.mailAbout(payer.dealer.email, /payment .* failed/);
  expect(text).toMatch(/\$99.*hidden from buyers.*Pay the invoice: http.*Change your card: http/s);
  expect((await payer.subscribe()).error.code).toBe('already_subscribed');
  expect((await payer.choose('yearly')).error.code).toBe('subscription_unpaid');

  const payment = {
    invoiceNumber: (await payer.invoices())[0].number,
    amount: 99,
    currency: 'USD',
  };
  expect(await ok(payer.changeCard(CARDS.failing))).toEqual({
    status: 'past_due',
    payments: [{ ...payment, isPaid: false }],
  });
  expect(await ok(payer.changeCard(CARDS.another))).toEqual({
    status: 'active',
    payments: [{ ...payment, isPaid: true }],
  });
  await payer.untilAccess('active', true);
  expect(await payer.wallet()).toMatchObject({ totalPayable: 0, paymentMethod: { last4: '4444' } });

  await payer.renew();
  await eventually(async () =>
    expect((await payer.invoices()).map(({ status }) => status)).toEqual(['paid', 'paid', 'paid']),
  );
  expect(
    (await market.mailTo(payer.dealer.email)).filter(({ subject }) => /failed/.test(subject)),
  ).toHaveLength(1);
});

test('a first payment that fails can be confirmed, or paid with another card', async () => {
  const payer = await payingDealer(market, stripe);
  expect((await payer.subscribe(CARDS.declined)).status).toBe(402);
  expect((await payer.subscribe('pm_unknown')).error.errors).toHaveProperty('paymentMethodId');
  expect(await ok(payer.subscribe(CARDS.failing))).toEqual({
    status: 'incomplete',
    clientSecret: expect.stringMatching(/^pi_.*_secret_/),
  });
  await payer.untilAccess('incomplete', false);

  expect(await ok(payer.subscribe(CARDS.another))).toEqual({
    status: 'active',
    clientSecret: null,
  });
  expect(await payer.subscriptions()).toHaveLength(1);
  expect((await payer.billing()).paymentMethod.last4).toBe('4444');
});

test('a change of plan charges exactly its quote, and a change back credits the wallet', async () => {
  const payer = await subscriber();
  await payer.advance(({ now }) => now + 15 * DAY);
  const quote = await payer.quote('yearly');
  // A year, less about half of a month of 28 to 31 days.
  expect(quote.amountDue).toBeGreaterThan(990 - 99 * 0.52);
  expect(quote.amountDue).toBeLessThan(990 - 99 * 0.46);

  await payer.advance(({ now }) => now + 1800);
  for (const forged of [quote.prorationDate - DAY, quote.prorationDate + DAY]) {
    expect((await payer.choose('yearly', { prorationDate: forged })).error.code).toBe(
      'quote_expired',
    );
  }
  expect(
    (await ok(payer.choose('yearly', { prorationDate: quote.prorationDate }))).subscriptions,
  ).toMatchObject([{ planName: 'Yearly', amount: 990 }]);
  await ok(payer.choose('yearly', quote));
  expect(await payer.invoices()).toMatchObject([
    { status: 'paid', total: quote.total },
    { total: 99 },
  ]);

  const back = await payer.quote('monthly');
  expect(back.amountDue).toBe(0);
  await ok(payer.choose('monthly', back));
  expect((await payer.wallet()).balance).toBe(-back.total);
});

test('a change of plan that cannot be charged leaves the old plan, until a new card pays', async () => {
  const payer = await subscriber();
  await ok(payer.changeCard(CARDS.failing));
  await ok(payer.cancel());
  for (const attempt of [await payer.choose('yearly'), await payer.choose('yearly')]) {
    expect([attempt.status, attempt.error.code]).toEqual([402, 'payment_failed']);
  }
  const { yearly } = await payer.plans();
  expect((await payer.billing()).subscriptions).toMatchObject([
    { planName: 'Monthly', status: 'active', pendingPriceId: yearly.id },
  ]);
  await payer.advance(({ now }) => now + 10 * HOUR);
  const { amountDue } = await payer.quote('yearly');
  expect(await payer.invoices()).toMatchObject([
    { status: 'open', amountRemaining: amountDue },
    { status: 'paid' },
  ]);

  await ok(payer.changeCard(CARDS.good));
  expect((await payer.billing()).subscriptions).toMatchObject([
    { planName: 'Yearly', pendingPriceId: null, cancelAtPeriodEnd: false },
  ]);
});

test("the operator's credit is given once, logged, and spent by the next invoice", async () => {
  const payer = await subscriber();
  expect((await ok(payer.credit(30.5, 'first', 'For the <b>outage</b>'))).balance).toBe(30.5);
  expect((await ok(payer.credit(30.5, 'first'))).balance).toBe(30.5);
  expect((await payer.credit(40, 'first')).error.code).toBe('credit_given');

  await payer.renew();
  await untilLatestInvoice(payer, { status: 'paid', total: 99, creditUsed: 30.5 });
  await eventually(async () =>
    expect(await payer.entries()).toMatchObject([
      { kind: 'invoice', amount: -30.5, balance: 0 },
      { kind: 'credit', amount: 30.5, balance: 30.5, description: 'For the <b>outage</b>' },
    ]),
  );
  await eventually(async () =>
    expect(await payer.dealer.activity({ action: 'billing.credited' })).toMatchObject([
      { actor: { kind: 'operator' }, detail: '$30.50. Reason: For the <b>outage</b>' },
    ]),
  );
});

test('a cancellation can be called off, and otherwise closes the gate when the period ends', async () => {
  const payer = await subscriber();
  const ending = async (call) => (await ok(call)).subscriptions[0].cancelAtPeriodEnd;
  expect([await ending(payer.cancel()), await ending(payer.cancel())]).toEqual([true, true]);
  expect(await ending(payer.choose('monthly'))).toBe(false);
  await ok(payer.cancel());
  await payer.untilAccess('active', true);

  await payer.renew();
  await payer.untilAccess('canceled', false);
  expect(await payer.invoices()).toHaveLength(1);
  expect((await payer.cancel()).error.code).toBe('no_subscription');
  await ok(payer.subscribe(CARDS.good));
  await payer.untilAccess('active', true);
  expect(await payer.customers()).toHaveLength(1);
});

test('cancelling what was not paid for voids its invoice, which no later card pays', async () => {
  const payer = await subscriber();
  await ok(payer.changeCard(CARDS.failing));
  await payer.renew();
  await payer.untilAccess('past_due', false);
  expect((await ok(payer.cancel())).totalPayable).toBe(0);
  await ok(payer.changeCard(CARDS.good));
  expect(await payer.invoices()).toMatchObject([{ status: 'void' }, { status: 'paid' }]);
});

test('each kind of Checkout opens, and asking again leads to the same page', async () => {
  const payer = await payingDealer(market, stripe);
  const open = async () => [
    (await ok(payer.subscribe())).url,
    (await ok(payer.topUp(20))).url,
    (await ok(payer.changeCard())).url,
  ];
  const urls = await open();
  expect([new Set(urls).size, await open()]).toEqual([3, urls]);
  // An account that has Managed Payments on refuses them otherwise.
  const { data } = await stripe.checkout.sessions.list({ customer: await payer.customerId() });
  expect(data.map(({ managed_payments }) => managed_payments?.enabled)).toEqual([
    false,
    false,
    false,
  ]);
});

test('a subscriber who becomes a group stops renewing, and does not pay twice for one dealership', async () => {
  const payer = await subscriber();
  await market.review(payer.dealer, { accountType: 'corporate' });
  await eventually(async () =>
    expect(await payer.subscriptions()).toMatchObject([{ cancel_at_period_end: true }]),
  );
  expect((await payer.choose('monthly')).error.code).toBe('group_account');
  expect((await payer.invoiceGroup()).error).toMatchObject({
    code: 'nothing_to_invoice',
    message: expect.stringContaining('Nothing was sent'),
  });

  await market.review(await payer.dealer.addDealership(), { verificationStatus: 'approved' });
  await ok(payer.invoiceGroup());
  expect(await payer.invoices()).toMatchObject([{ total: 49, status: 'paid' }, { total: 99 }]);
});

test('the billing address goes to Stripe', async () => {
  const payer = await payingDealer(market, stripe);
  const address = {
    firstName: 'Zoë',
    lastName: 'Test',
    address: '1 Test Road & Co',
    city: 'Reno',
    state: 'NV',
    zipcode: '89501',
    country: 'US',
  };
  await ok(payer.dealer.put('/api/v1/billing/address', { ...address, country: 'us' }));
  expect((await payer.wallet()).address).toEqual(address);
  expect(await payer.customers()).toMatchObject([
    {
      name: payer.dealer.user.dealershipName,
      address: { line1: '1 Test Road & Co', postal_code: '89501', country: 'US' },
    },
  ]);
});

test('a group gets one invoice for the month, for its approved dealerships', async () => {
  const owner = await market.dealer({ accountType: 'corporate' });
  const [branch] = [await owner.addDealership(), await owner.addDealership()];
  await market.review(branch, { verificationStatus: 'approved' });
  const [payer, atBranch] = [new Payer(market, stripe, owner), new Payer(market, stripe, branch)];
  expect((await payer.subscribe()).error.code).toBe('group_account');

  await ok(payer.credit(8));
  const { invoice, isNew } = await ok(atBranch.invoiceGroup());
  expect([isNew, await ok(payer.invoiceGroup())]).toMatchObject([true, { invoice, isNew: false }]);
  expect(await atBranch.invoices()).toMatchObject([
    {
      status: 'open',
      total: 98,
      amountRemaining: 90,
      description: expect.stringMatching(/: 2 dealerships at \$49$/),
      dueAt: expect.any(String),
    },
  ]);
  expect(await atBranch.wallet()).toMatchObject({
    totalPayable: 90,
    group: { dealerships: 2, price: 49 },
  });
  expect((await market.mailAbout(owner.email, /^Invoice /)).text).toMatch(/\$90, due on/);

  await ok(atBranch.changeCard(CARDS.good));
  expect(await payer.invoices()).toMatchObject([{ status: 'paid' }]);
});

test('a new group price waits for next month, also when the operator invoices by hand', async () => {
  const payer = new Payer(market, stripe, await market.dealer({ accountType: 'corporate' }));
  try {
    await setGroupPrice(79);
    await setGroupPrice(89);
    await ok(payer.invoiceGroup());
    expect(await payer.invoices()).toMatchObject([{ total: 49 }]);
    expect((await payer.wallet()).group).toEqual({ dealerships: 1, price: 89, priceThisMonth: 49 });
  } finally {
    await setGroupPrice(49);
  }
});

describe("a group's credit, debt and card", () => {
  const HELD = { balance: 30, totalPayable: 98, paymentMethod: { last4: '0341' } };

  /** The branch has an owner of its own. */
  async function indebtedGroup() {
    const founder = await market.dealer({ accountType: 'corporate' });
    const branch = await founder.addDealership();
    await market.review(branch, { verificationStatus: 'approved' });
    const [oldest, other] = [founder, await market.member(branch, 'owner')].map(
      (dealer) => new Payer(market, stripe, dealer),
    );
    await ok(oldest.changeCard(CARDS.failing));
    await ok(oldest.invoiceGroup());
    await ok(oldest.credit(30));
    return [oldest, other];
  }

  test('are reached from the next dealership when the oldest is blocked', async () => {
    const [oldest, other] = await indebtedGroup();
    await market.review(oldest.dealer, { verificationStatus: 'blocked' });
    expect(await other.wallet()).toMatchObject(HELD);
    expect((await ok(other.changeCard(CARDS.good))).payments).toMatchObject([
      { amount: 98, isPaid: true },
    ]);
    expect(await oldest.customers()).toMatchObject([
      { name: (await other.dealer.currentUser()).dealershipName },
    ]);
  });

  test('stay when the oldest leaves, and go only with the last one', async () => {
    const [oldest, other] = await indebtedGroup();
    await market.review(oldest.dealer, { accountType: 'individual' });
    expect(await other.wallet()).toMatchObject(HELD);
    expect(await other.invoices()).toMatchObject([
      {
        total: 98,
        businessId: other.dealer.id,
        payerName: (await other.dealer.currentUser()).dealershipName,
      },
    ]);
    expect([await oldest.wallet(), await oldest.invoices(), await oldest.entries()]).toMatchObject([
      { balance: 0, totalPayable: 0, paymentMethod: null },
      [],
      [],
    ]);

    await ok(oldest.subscribe(CARDS.good));
    await eventually(async () =>
      expect((await oldest.dealer.currentUser()).subscriptionMeta.status).toBe('active'),
    );
    expect(await oldest.invoices()).toMatchObject([{ total: 99, creditUsed: 0 }]);

    await market.review(other.dealer, { accountType: 'individual' });
    expect(await other.wallet()).toMatchObject({ ...HELD, group: null, subscription: null });
  });
});
