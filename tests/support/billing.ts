import Stripe from 'stripe';
import { ok } from './client';
import { eventually } from './eventually';

export const CARDS = {
  good: 'pm_card_visa',
  another: 'pm_card_mastercard',
  failing: 'pm_card_chargeCustomerFail',
  declined: 'pm_card_chargeDeclined',
  disputed: 'pm_card_createDispute',
};

export const [HOUR, DAY] = [3600, 86_400];

/** The real SDK, on the same settings as the subscriptions service. */
export function stripeFor({ STRIPE_SECRET_KEY: key, STRIPE_SANDBOX_URL: url }) {
  const { hostname: host, port } = url ? new URL(url) : {};
  return new Stripe(key, { telemetry: false, ...(url && { host, port, protocol: 'http' }) }).v1;
}

/** Picks a test card on one of the sandbox's pages. Answers the response, with its redirect unfollowed. */
export const payOn = (url, card = CARDS.good, fields = {}) =>
  fetch(url, {
    method: 'POST',
    body: new URLSearchParams({ card, ...fields }),
    redirect: 'manual',
  });

export function postWebhook(origin, payload, signature) {
  const headers = {
    'content-type': 'application/json',
    ...(signature && { 'stripe-signature': signature }),
  };
  return fetch(`${origin}/webhooks/stripe`, { method: 'POST', headers, body: payload });
}

export const sign = (payload, secret, timestamp = undefined) =>
  Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });

/** An approved dealership with a car and no bypass, and both sides of its billing. */
export async function payingDealer(market, stripe, overrides = {}) {
  const dealer = await market.dealer(overrides);
  const car = await dealer.addCar();
  await market.review(dealer, { isBypass: false });
  return new Payer(market, stripe, dealer, car);
}

const SPEC = '/business/subscriptions';

export class Payer {
  onClock = undefined;

  constructor(
    readonly market,
    readonly stripe,
    readonly dealer,
    readonly car = undefined,
  ) {}

  async plans() {
    const { subscriptions } = await ok(this.dealer.get(`${SPEC}/get-all-subscriptions`));
    const costing = (price) => subscriptions.find(({ amount }) => amount === price);
    return { monthly: costing(99), yearly: costing(990) };
  }

  /** With no card, the answer is a hosted Checkout. */
  async subscribe(paymentMethodId = undefined, plan = 'monthly') {
    const priceId = (await this.plans())[plan].id;
    return this.dealer.post(`${SPEC}/create-subscription`, { priceId, paymentMethodId });
  }

  changeCard(paymentMethodId = undefined) {
    return this.dealer.post(`${SPEC}/update-payment-method`, { paymentMethodId });
  }

  async quote(plan) {
    return ok(this.dealer.get('/api/v1/billing/quote', { priceId: (await this.plans())[plan].id }));
  }

  async choose(plan, shown = {}) {
    const priceId = (await this.plans())[plan].id;
    return this.dealer.patch(`${SPEC}/update-customer-subscription`, { ...shown, priceId });
  }

  cancel() {
    return this.dealer.patch(`${SPEC}/cancel-customer-subscription`);
  }

  topUp(amount) {
    return this.dealer.post('/api/v1/wallet/top-ups', { amount });
  }

  credit(amount, clientId = 'a-credit', reason = 'A test credit') {
    return this.byOperator('credits', { amount, reason, clientId });
  }

  debit(amount, clientId = 'a-debit', reason = 'A test debit') {
    return this.byOperator('debits', { amount, reason, clientId });
  }

  invoiceGroup() {
    return this.byOperator('group-invoice');
  }

  async byOperator(action, body = undefined) {
    const operator = await this.market.operator();
    return operator.post(`/api/v1/operator/wallets/${this.dealer.id}/${action}`, body);
  }

  async operatorView() {
    return ok((await this.market.operator()).get(`/api/v1/operator/wallets/${this.dealer.id}`));
  }

  /** What the operators were mailed about this dealership's payments. */
  operatorMail(title) {
    const subject = new RegExp(`^${title}: a payment by ${this.dealer.user.dealershipName}$`);
    return this.market.mailAbout(this.market.operatorLogin.email, subject);
  }

  // These three make the service ask Stripe.
  billing() {
    return ok(this.dealer.get(`${SPEC}/get-customer-subscriptions`));
  }

  wallet() {
    return ok(this.dealer.get('/api/v1/wallet'));
  }

  sync() {
    return ok(this.dealer.get(`${SPEC}/sync-customer-and-subscriptions`));
  }

  // These do not, so they show what webhooks and reconciliation have done.
  invoices() {
    return ok(this.dealer.get('/api/v1/invoices'));
  }

  entries() {
    return ok(this.dealer.get('/api/v1/wallet-entries'));
  }

  async access() {
    return {
      status: (await this.dealer.currentUser()).subscriptionMeta.status,
      trades: (await this.dealer.get('/api/v1/vehicles')).status === 200,
      listed: (await this.market.visitor.get(`/api/v1/listings/${this.car.id}`)).status === 200,
    };
  }

  untilAccess(status, isOpen) {
    return eventually(async () => {
      const access = await this.access();
      const wanted = { status, trades: isOpen, listed: isOpen };
      if (JSON.stringify(access) !== JSON.stringify(wanted))
        throw new Error(`Still ${JSON.stringify(access)}, not ${JSON.stringify(wanted)}`);
    });
  }

  /** Stripe's list leaves out a customer that is on a test clock. */
  async customers() {
    const { data } = await this.stripe.customers.list({ email: this.dealer.email });
    return this.onClock ? [...data, await this.stripe.customers.retrieve(this.onClock)] : data;
  }

  async customerId() {
    return (await this.customers())[0].id;
  }

  async subscriptions() {
    return (
      await this.stripe.subscriptions.list({ customer: await this.customerId(), status: 'all' })
    ).data;
  }

  async atStripe(resource) {
    return (await this.stripe[resource].list({ customer: await this.customerId() })).data;
  }

  /** Moves the customer's test clock. `to` is given the clock's time and the end of the period. */
  async advance(to) {
    const clocks = this.stripe.testHelpers.testClocks;
    const [{ id: customer, test_clock }] = await this.customers();
    const ready = (id) =>
      eventually(
        async () => {
          const clock = await clocks.retrieve(id);
          return clock.status === 'ready' && clock;
        },
        { withinMs: 120_000, everyMs: 1000 },
      );
    const id =
      test_clock ??
      (await clocks.create({ customer, frozen_time: Math.ceil(Date.now() / 1000) })).id;
    this.onClock = customer;
    const { frozen_time: now } = await ready(id);
    const periodEnd = (await this.subscriptions())[0]?.items.data[0].current_period_end;
    await clocks.advance(id, { frozen_time: to({ now, periodEnd }) });
    await ready(id);
  }

  /** Stripe charges a renewal an hour after the period ends. */
  renew() {
    return this.advance(({ periodEnd }) => periodEnd + 2 * HOUR);
  }
}
