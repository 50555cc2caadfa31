import { eventually } from '../support/eventually';
import { Client } from '../support/client';
import { PASSWORD } from '../support/marketplace';
import { market, system } from '../support/shared';

const PAID = ['active', 'trialing'];
const UNPAID = [
  'canceled',
  'unpaid',
  'paused',
  'past_due',
  'pending',
  'incomplete_expired',
  'incomplete',
  'added_by_stripe_one_day',
];

/** The design's rule, written out apart from the code that enforces it. */
function expectedOutcome({ accountType, subscription, verificationStatus, isBypass }) {
  if (verificationStatus === 'blocked') return { login: 'blocked', inShop: false };
  let gate = 'open';
  if (accountType === 'individual' && !PAID.includes(subscription)) gate = 'subscription_required';
  if (verificationStatus !== 'approved') gate = 'approval_required';
  if (isBypass) gate = 'open';
  return {
    login: 'open',
    auth: gate,
    vehicles: gate,
    offers: gate,
    account: 'open',
    billing: 'open',
    inShop: gate === 'open',
  };
}

const verdict = ({ status, error }) => (status < 300 ? 'open' : error.code);

async function outcome({ email }, car) {
  const inShop = (await market.visitor.get(`/api/v1/listings/${car.id}`)).status === 200;
  const login = await market.visitor.post('/business/auth/v2/login', { email, password: PASSWORD });
  if (login.status !== 200) return { login: verdict(login), inShop };

  const dealer = new Client(market.url, login.data.token);
  return {
    login: 'open',
    auth: verdict(
      await dealer.post('/api/v1/delegate-keys', { label: 'A key', expiresInHours: 1 }),
    ),
    vehicles: verdict(await dealer.get('/api/v1/vehicles')),
    offers: verdict(await dealer.get('/api/v1/offers')),
    account: verdict(await dealer.post('/business/auth/check-auth-status')),
    billing: verdict(await dealer.get('/business/subscriptions/get-all-subscriptions')),
    inShop,
  };
}

describe.each(['individual', 'corporate'])('an %s account', (accountType) => {
  let dealer, car;
  beforeAll(async () => {
    dealer = await market.dealer({ accountType });
    car = await dealer.addCar();
  });

  test.each([...PAID, ...UNPAID])(
    'whose subscription is %s, at each approval status, with and without bypass',
    async (subscription) => {
      await system.internalCall('subscriptions', '/calls/setSubscriptionStatus', {
        businessId: dealer.id,
        status: subscription,
      });
      await eventually(
        async () => (await market.review(dealer, {})).subscriptionStatus === subscription,
      );

      for (const verificationStatus of ['pending', 'approved', 'rejected', 'blocked']) {
        for (const isBypass of [false, true]) {
          const standing = { accountType, subscription, verificationStatus, isBypass };
          await market.review(dealer, { verificationStatus, isBypass });
          // The shop follows by an event.
          await eventually(async () =>
            expect([standing, await outcome(dealer, car)]).toEqual([
              standing,
              expectedOutcome(standing),
            ]),
          );
        }
      }
    },
  );
});

test('a gate closes on a session that is already in use, and opens for it at once', async () => {
  const dealer = await market.dealer({ accountType: 'corporate' });
  const delegate = await market.delegate(dealer);
  const verdicts = () =>
    Promise.all([dealer, delegate].map(async (one) => verdict(await one.get('/api/v1/vehicles'))));
  expect(await verdicts()).toEqual(['open', 'open']);

  await market.review(dealer, { verificationStatus: 'pending', isBypass: false });
  await eventually(async () =>
    expect(await verdicts()).toEqual(['approval_required', 'approval_required']),
  );

  await market.review(dealer, { verificationStatus: 'approved' });
  expect(await verdicts()).toEqual(['open', 'open']);
});
