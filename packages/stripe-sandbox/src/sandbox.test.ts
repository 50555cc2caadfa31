import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { StripeSandbox } from '.';
import { completeSession } from './checkout';

const KEY = 'sk_test_sandbox';
const seconds = (date) => Date.parse(date) / 1000;

let folder, sandbox, stripe, port;

const clientFor = (key) =>
  new Stripe(key, { host: '127.0.0.1', port, protocol: 'http', telemetry: false }).v1;

async function start() {
  sandbox = new StripeSandbox({
    file: join(folder, 'state.json'),
    secretKey: KEY,
    pagesUrl: 'http://localhost/pages',
  });
  port = new URL(await sandbox.listen()).port;
  stripe = clientFor(KEY);
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'forecourt-test-'));
  return start();
});
afterEach(async () => {
  await sandbox.close();
  rmSync(folder, { recursive: true });
});

const priceOf = (unit_amount, interval = 'month') =>
  stripe.prices.create({
    currency: 'usd',
    unit_amount,
    recurring: { interval },
    product_data: { name: 'A plan' },
  });

async function subscriptionFrom(date, price) {
  const { id: customer } = await stripe.customers.create({ name: 'A customer' });
  const clock = await stripe.testHelpers.testClocks.create({
    customer,
    frozen_time: seconds(date),
  });
  const card = await stripe.paymentMethods.attach('pm_card_visa', { customer });
  const subscription = await stripe.subscriptions.create({
    customer,
    items: [{ price: price.id }],
    default_payment_method: card.id,
    payment_behavior: 'allow_incomplete',
    billing_mode: { type: 'classic' },
  });
  const advanceTo = (later) =>
    stripe.testHelpers.testClocks.advance(clock.id, { frozen_time: seconds(later) });
  return { customer, subscription, advanceTo };
}

test('a parameter, an expansion, an id or a key that it does not know is refused', async () => {
  const { id } = await stripe.customers.create({});
  await expect(stripe.customers.create({ phone: '1' })).rejects.toMatchObject({
    type: 'StripeInvalidRequestError',
    code: 'parameter_unknown',
    param: 'phone',
  });
  await expect(
    stripe.customers.update(id, { invoice_settings: { footer: 'x' } }),
  ).rejects.toMatchObject({ param: 'invoice_settings[footer]' });
  await expect(stripe.customers.retrieve(id, { expand: ['balance'] })).rejects.toThrow(
    'cannot be expanded',
  );
  await expect(stripe.customers.retrieve('cus_none')).rejects.toMatchObject({
    statusCode: 404,
    code: 'resource_missing',
  });
  await expect(clientFor('sk_test_wrong').customers.list()).rejects.toMatchObject({
    type: 'StripeAuthenticationError',
  });
  expect((await stripe.customers.list()).data).toHaveLength(1);
});

test('objects and idempotency keys survive a restart', async () => {
  const create = (name) => stripe.customers.create({ name }, { idempotencyKey: 'one' });
  const { id } = await create('First');
  await sandbox.close();
  await start();
  expect((await create('First')).id).toBe(id);
  await expect(create('Second')).rejects.toMatchObject({ type: 'StripeIdempotencyError' });
  expect((await stripe.customers.list()).data).toMatchObject([{ id, name: 'First' }]);
});

test('lists are paged, newest first, and hide cancelled subscriptions unless asked', async () => {
  for (const amount of [1, 2, 3]) await priceOf(amount);
  expect(await stripe.prices.list({ limit: 2 })).toMatchObject({
    has_more: true,
    data: [{ unit_amount: 3 }, { unit_amount: 2 }],
  });
  const prices = await stripe.prices.list({ limit: 2 }).autoPagingToArray({ limit: 10 });
  expect(prices.map(({ unit_amount }) => unit_amount)).toEqual([3, 2, 1]);

  const { customer, subscription } = await subscriptionFrom('2040-01-01', prices[0]);
  await stripe.subscriptions.cancel(subscription.id);
  expect((await stripe.subscriptions.list({ customer })).data).toEqual([]);
  expect((await stripe.subscriptions.list({ customer, status: 'all' })).data).toHaveLength(1);
});

test("a clock renews on the anchor's day, or on the last of a shorter month", async () => {
  const { customer, advanceTo } = await subscriptionFrom('2040-01-31', await priceOf(1000));
  await advanceTo('2040-05-01');
  const { data } = await stripe.invoices.list({ customer });
  expect(data.map(({ created }) => created)).toEqual(
    ['2040-04-30', '2040-03-31', '2040-02-29', '2040-01-31'].map(seconds),
  );
});

test.each([
  [2000, 'month', 500],
  [400, 'month', -300],
  [12_000, 'year', 11_500],
])(
  'half-way through a month at 1000, a change to %i a %s comes to %i',
  async (amount, interval, total) => {
    const { subscription, advanceTo } = await subscriptionFrom('2040-04-01', await priceOf(1000));
    await advanceTo('2040-04-16');
    const items = [
      { id: subscription.items.data[0].id, price: (await priceOf(amount, interval)).id },
    ];
    const subscription_details = { items, proration_behavior: 'always_invoice' };
    expect(
      await stripe.invoices.createPreview({ subscription: subscription.id, subscription_details }),
    ).toMatchObject({ total, amount_due: Math.max(0, total) });
  },
);

test("a webhook passes the SDK's check, and is sent again until it is taken", async () => {
  const received = [];
  const receiver = createServer(async (request, response) => {
    received.push(
      Stripe.webhooks.constructEvent(
        await text(request),
        request.headers['stripe-signature'],
        'whsec_test',
      ),
    );
    response
      .writeHead(received.length === 1 ? 500 : 200)
      .end(() => received.length === 2 && receiver.emit('taken'));
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  sandbox.sendWebhooksTo({
    url: `http://127.0.0.1:${receiver.address().port}`,
    secret: 'whsec_test',
  });

  const taken = once(receiver, 'taken');
  const { id } = await stripe.customers.create({ name: 'Zoë' });
  await taken;
  receiver.close();
  expect(received).toMatchObject([
    { type: 'customer.created', data: { object: { id, name: 'Zoë' } } },
    { id: received[0].id },
  ]);
});

test('a Checkout that names its payment methods is refused unless Managed Payments is turned off', async () => {
  const session = {
    mode: 'setup',
    allowed_payment_method_types: ['card'],
    success_url: 'http://localhost/yes',
    cancel_url: 'http://localhost/no',
  };
  await expect(stripe.checkout.sessions.create(session)).rejects.toThrow('Managed Payments');
  expect(
    await stripe.checkout.sessions.create({ ...session, managed_payments: { enabled: false } }),
  ).toMatchObject({ status: 'open' });
});

const reference = process.env.FORECOURT_REFERENCE_DIR;

(reference ? test : test.skip)(
  "every field is in Stripe's own sample of that object, with the same type",
  async () => {
    const samples = JSON.parse(readFileSync(join(reference, 'stripe-sample-objects.json'), 'utf8'));
    const { customer } = await subscriptionFrom('2040-01-01', await priceOf(1000));
    await stripe.customers.createBalanceTransaction(customer, { amount: -500, currency: 'usd' });
    const urls = { success_url: 'http://localhost/yes', cancel_url: 'http://localhost/no' };
    const session = await stripe.checkout.sessions.create({
      mode: 'setup',
      customer,
      allowed_payment_method_types: ['card'],
      managed_payments: { enabled: false },
      ...urls,
    });
    completeSession(sandbox.store, session.id, 'pm_card_visa');

    const compared = new Set();
    const faults = [];
    function compare(ours, theirs, path) {
      if (ours === null || ours === undefined || theirs === null) return;
      if (typeof ours !== typeof theirs)
        return faults.push(`${path}: ${typeof ours}, not ${typeof theirs}`);
      if (Array.isArray(ours)) return ours.forEach((item) => compare(item, theirs[0], `${path}[]`));
      if (typeof ours !== 'object') return;
      compared.add(ours.object);
      for (const [name, value] of Object.entries(ours)) {
        if (value !== undefined && !(name in theirs))
          faults.push(`${path}.${name} is not in the sample`);
        else if (name !== 'metadata' && path !== 'event.data')
          compare(value, theirs[name], `${path}.${name}`);
      }
    }
    const { objects, events } = sandbox.store.state;
    for (const object of [...Object.values(objects), events[0]]) {
      if (object.object in samples) compare(object, samples[object.object], object.object);
    }
    expect(faults).toEqual([]);
    // Billing never reads these two.
    expect(Object.keys(samples).filter((kind) => !compared.has(kind))).toEqual([
      'invoice_payment',
      'payment_intent',
    ]);
  },
);
