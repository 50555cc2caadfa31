// `npm run test:stripe` runs the files that import this against a real test account, so they use
// nothing that only the sandbox has.
import { CARDS, payOn, payingDealer, stripeFor } from './billing';
import { Client, ok } from './client';
import { eventually } from './eventually';
import { market, system } from './shared';

const realKey = process.env.SCENARIOS_STRIPE_KEY;
export const stripeSettings = realKey ? { STRIPE_SECRET_KEY: realKey } : system.state.stripe;
export const stripe = stripeFor(stripeSettings);

if (realKey) {
  jest.setTimeout(600_000);
  // Stripe can take longer than a request may. The portal then asks again, and so does this.
  const { request } = Client.prototype;
  Client.prototype.request = function (...call) {
    const settled = async () => {
      const answer = await request.apply(this, call);
      return answer.error?.code !== 'stripe_slow' && answer;
    };
    return eventually(settled, { withinMs: 60_000, everyMs: 2000 });
  };
}

beforeAll(async () => {
  expect(
    (await system.internalCall('subscriptions', '/calls/createStarterPlans', null)).status,
  ).toBe(200);
});

export async function subscriber(card = CARDS.good) {
  const payer = await payingDealer(market, stripe);
  expect(await ok(payer.subscribe(card))).toEqual({ status: 'active', clientSecret: null });
  return payer;
}

const CARD_NUMBERS = {
  [CARDS.good]: '4242 4242 4242 4242',
  [CARDS.disputed]: '4000 0000 0000 0259',
};

/** No call completes a Checkout at Stripe itself, so there whoever runs the tests is asked to. */
export async function completeCheckout({ url }, card) {
  if (realKey) process.stderr.write(`\nPay with the test card ${CARD_NUMBERS[card]} at ${url}\n`);
  else await payOn(url, card);
  const [id] = /cs_test_\w+/.exec(url);
  await eventually(
    async () => (await stripe.checkout.sessions.retrieve(id)).status === 'complete',
    { withinMs: 300_000, everyMs: 2000 },
  );
}
