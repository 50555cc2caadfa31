// What needs the sandbox's hosted pages or its webhook secret. The rest is in the scenarios.
import { TEXTS } from '@forecourt/contracts';
import {
  CARDS,
  DAY,
  Payer,
  payOn,
  payingDealer,
  postWebhook,
  sign,
  stripeFor,
} from '../support/billing';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { unique } from '../support/marketplace';
import { market, system } from '../support/shared';
import { FORECOURT, launch } from '../support/system';

const settings = system.state.stripe;
const stripe = stripeFor(settings);
const newPayer = (overrides) => payingDealer(market, stripe, overrides);
const twice = (call) => Promise.all([call(), call()].map(ok));
const sessionOf = (url) => url.split('/').at(-1);
const resultOf = ({ dealer }, url) =>
  dealer.get('/api/v1/billing/checkout', { sessionId: sessionOf(url) });

test('a double click makes one customer and one Checkout, whose webhook opens the gate', async () => {
  const payer = await newPayer();
  const [{ url }, second] = await twice(() => payer.subscribe());
  expect(second.url).toBe(url);
  expect(await payer.customers()).toHaveLength(1);
  expect(await (await fetch(url)).text()).toContain('Sandbox. This is not Stripe');

  expect((await payOn(url, CARDS.failing)).status).toBe(402);
  expect(await ok(resultOf(payer, url))).toMatchObject({ purpose: 'subscription', status: 'open' });
  await payer.untilAccess('pending', false);

  const [paid] = await Promise.all([payOn(url), payOn(url)]);
  expect(paid.headers.get('location')).toBe(`${system.url}/success?session_id=${sessionOf(url)}`);
  await payer.untilAccess('active', true);
  expect(await payer.subscriptions()).toHaveLength(1);
  expect((await payer.subscribe()).error.code).toBe('already_subscribed');
  expect((await resultOf(await newPayer(), url)).status).toBe(404);
});

test('of two tabs with different plans, only the later can be paid', async () => {
  const payer = await newPayer();
  const [first, second] = [
    await ok(payer.subscribe()),
    await ok(payer.subscribe(undefined, 'yearly')),
  ];
  expect([(await payOn(first.url)).status, (await payOn(second.url)).status]).toEqual([400, 303]);
  expect((await ok(resultOf(payer, first.url))).status).toBe('expired');
  expect((await payer.billing()).subscriptions).toMatchObject([{ amount: 990 }]);
  expect(await payer.subscriptions()).toHaveLength(1);
});

test('a double click with a card subscribes once, changes plan once and credits once', async () => {
  const payer = await newPayer();
  await twice(() => payer.subscribe(CARDS.good));
  await twice(() => payer.choose('yearly'));
  await twice(() => payer.credit(10));
  expect(
    [
      await payer.customers(),
      await payer.subscriptions(),
      await payer.invoices(),
      await payer.entries(),
    ].map(({ length }) => length),
  ).toEqual([1, 1, 2, 1]);
});

test('a top-up is credited once it is paid, and does not pay an invoice that is open', async () => {
  const payer = await newPayer();
  await ok(payer.subscribe(CARDS.good));
  await payOn((await ok(payer.changeCard())).url, CARDS.failing);
  await eventually(async () => expect((await payer.billing()).paymentMethod.last4).toBe('0341'));
  await payer.renew();

  for (const amount of [4.99, 10_000.01, 10.001])
    expect((await payer.topUp(amount)).status).toBe(400);
  const [{ url }, second] = await twice(() => payer.topUp(150));
  expect([second.url, (await payer.wallet()).balance]).toEqual([url, 0]);
  await payOn(url);
  await eventually(async () =>
    expect(await payer.entries()).toMatchObject([{ kind: 'top_up', amount: 150 }]),
  );
  expect(await ok(resultOf(payer, url))).toEqual({
    purpose: 'top_up',
    status: 'complete',
    amount: 150,
    currency: 'USD',
    payments: [],
    totalPayable: 99,
  });
  expect(await payer.wallet()).toMatchObject({
    balance: 150,
    totalPayable: 99,
    paymentMethod: { last4: '0341' },
  });
  await payer.untilAccess('past_due', false);

  await payOn((await payer.invoices())[0].payUrl);
  await payer.untilAccess('active', true);
  await payer.renew();
  await eventually(async () =>
    expect((await payer.invoices())[0]).toMatchObject({ status: 'paid', creditUsed: 99 }),
  );
  expect((await payer.wallet()).balance).toBe(51);
});

test('owners are told when the card that paid by the link could not be kept', async () => {
  const payer = await newPayer();
  await ok(payer.subscribe(CARDS.good));
  await ok(payer.changeCard(CARDS.failing));
  await payer.renew();
  await payer.untilAccess('past_due', false);

  await payOn((await payer.invoices())[0].payUrl, CARDS.another, { once: 'on' });
  await payer.untilAccess('active', true);
  const { text } = await market.mailAbout(payer.dealer.email, /card on file .* needs changing/);
  expect(text).toMatch(/ending in 0341.*still on file.*Change your card: http/s);
  expect((await payer.wallet()).paymentMethod).toMatchObject({ last4: '0341', hasFailed: true });
});

test('a subscription that is never paid ends, and its dealer can start again', async () => {
  const payer = await newPayer();
  await ok(payer.subscribe(CARDS.failing));
  await payer.advance(({ now }) => now + DAY);
  await payer.untilAccess('incomplete_expired', false);

  await ok(payer.subscribe(CARDS.good));
  await ok(payer.changeCard(CARDS.failing));
  await payer.advance(({ periodEnd }) => periodEnd + 20 * DAY);
  await payer.untilAccess('canceled', false);
  await payOn((await ok(payer.subscribe())).url);
  await payer.untilAccess('active', true);
  expect((await payer.invoices()).map(({ status }) => status)).toEqual([
    'paid',
    'void',
    'paid',
    'void',
  ]);
});

test('a forged, altered or stale webhook is refused, and a true one is believed only as a hint', async () => {
  const payer = await newPayer();
  await ok(payer.subscribe());
  const object = { object: 'subscription', customer: await payer.customerId(), status: 'active' };
  const id = `evt_${unique()}`;
  const payload = JSON.stringify(
    { id, object: 'event', type: 'customer.subscription.updated', note: 'é', data: { object } },
    null,
    1,
  );
  const secret = settings.STRIPE_WEBHOOK_SECRET;
  const heard = () =>
    system.withDatabase('subscriptions', (db) =>
      db.collection('stripeEvents').countDocuments({ _id: id }),
    );

  for (const [body, signature] of [
    [payload, undefined],
    [payload, 'nonsense'],
    [payload, sign(payload, 'whsec_another')],
    [`${payload} `, sign(payload, secret)],
    [payload, sign(payload, secret, Math.floor(Date.now() / 1000) - 310)],
  ]) {
    expect((await postWebhook(system.url, body, signature)).status).toBe(400);
  }
  expect(await heard()).toBe(0);

  const answers = await Promise.all(
    [1, 2].map(() => postWebhook(system.url, payload, sign(payload, secret))),
  );
  expect([answers.map(({ status }) => status), await heard()]).toEqual([[200, 200], 1]);
  expect((await payer.sync()).user.subscriptionMeta.status).toBe('pending');
});

test('staff and delegates may sync, and reach nothing else of billing', async () => {
  const owner = await market.dealer();
  await ok(new Payer(market, stripe, owner).subscribe(CARDS.good));
  for (const caller of [await market.member(owner, 'manager'), await market.delegate(owner)]) {
    const other = new Payer(market, stripe, caller);
    expect(await other.sync()).toEqual({ user: await caller.currentUser(), token: caller.token });
    expect([(await other.cancel()).status, (await caller.get('/api/v1/invoices')).status]).toEqual([
      403, 403,
    ]);
  }
});

test("owning one dealership of a group does not open the group's wallet", async () => {
  const founder = await market.dealer({ accountType: 'corporate' });
  const branch = await founder.addDealership();
  await market.review(branch, { verificationStatus: 'approved' });
  const local = await market.member(branch, 'owner');
  for (const path of ['wallet', 'invoices', 'wallet-entries']) {
    expect([
      (await local.get(`/api/v1/${path}`)).error.code,
      (await branch.get(`/api/v1/${path}`)).status,
    ]).toEqual(['not_the_payer', 200]);
  }
});

test('an address needs every field, and a price must be one of the plans', async () => {
  const { dealer } = await newPayer();
  expect((await dealer.put('/api/v1/billing/address', { city: ' ' })).error.errors).toEqual(
    TEXTS.address,
  );

  const other = (currency, interval) =>
    stripe.prices.create({
      currency,
      unit_amount: 1,
      recurring: { interval },
      product_data: { name: 'Not a plan' },
    });
  for (const priceId of [
    'price_unknown',
    (await other('usd', 'week')).id,
    (await other('eur', 'month')).id,
  ]) {
    const { error } = await dealer.post('/business/subscriptions/create-subscription', { priceId });
    expect(error.errors).toEqual({
      priceId: 'That plan is not on offer. Choose one from the list.',
    });
  }
});

test('create-plans adds nothing the second time', async () => {
  const run = launch([...FORECOURT, 'create-plans'], { FORECOURT_DATA_DIR: system.dataDir });
  expect(await run.exited).toBe(0);
  expect(run.output.match(/\w+: \$\d+ a \w+/g)).toEqual([
    'Monthly: $99 a month',
    'Yearly: $990 a year',
  ]);
});
