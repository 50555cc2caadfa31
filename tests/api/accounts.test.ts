import { LIMITS } from '@forecourt/contracts';
import { hash } from '@node-rs/argon2';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import {
  DEMO_PASSWORD,
  Dealer,
  PASSWORD,
  dealershipDetails,
  signUpBody,
  uniqueEmail,
} from '../support/marketplace';
import { market, system } from '../support/shared';

const signUp = (body) => market.visitor.post('/business/auth/v2/sign-up', body);
const logIn = (email, password) =>
  market.visitor.post('/business/auth/v2/login', { email, password });
const check = (dealer) => dealer.post('/business/auth/check-auth-status', { email: dealer.email });

const ONE_ROUTE_PER_OTHER_SERVICE = [
  '/api/v1/vehicles',
  '/api/v1/offers',
  '/business/subscriptions/get-all-subscriptions',
];
const statusesEverywhere = (dealer) =>
  Promise.all(ONE_ROUTE_PER_OTHER_SERVICE.map(async (path) => (await dealer.get(path)).status));
const untilEverywhere = (dealer, statuses) =>
  eventually(async () => expect(await statusesEverywhere(dealer)).toEqual(statuses));

describe('sign-up', () => {
  test('answers the current user, pending, and ignores fields that are not its own', async () => {
    const email = uniqueEmail();
    const body = signUpBody({
      email: `  ${email.toUpperCase()} `,
      phoneNumber: '1 (702) 555-0100',
      isBypass: true,
      verificationStatus: 'approved',
    });
    const { user, token } = await ok(signUp(body));

    expect(token).toEqual(expect.any(String));
    expect(user).toMatchObject({
      _id: user.businessId,
      email,
      accountType: 'individual',
      dealershipName: body.dealershipName,
      phoneNumber: '+17025550100',
      businesses: [],
      profilePicture: { avatar: { url: '' } },
      isSyncOn: false,
      isBypass: false,
      verificationStatus: 'pending',
      subscriptionMeta: { status: 'pending' },
    });
    const person = await system.withDatabase('auth', (db) =>
      db.collection('people').findOne({ email }),
    );
    expect(person.passwordHash).toMatch(/^\$argon2id\$/);
  });

  test("names every fault in the specification's words", async () => {
    const { status, error } = await signUp({ password: 'short', accountType: 'other' });
    expect(status).toBe(400);
    expect(error.errors).toEqual({
      fullName: '*Full Name required',
      email: '*Email required.',
      password: 'Password is too short - should be 8 characters minimum',
      accountType: 'Please select an account type',
      dealershipName: 'Business name required.',
      dealershipAddress: 'Business address required.',
      phoneNumber: 'Phone number required.',
      crmEmail: '*CRM Email required',
    });
  });

  test('refuses a confirmation that differs', async () => {
    const body = signUpBody({ confirmPassword: 'something else' });
    expect((await signUp(body)).error.message).toBe('Passwords must match');
    expect((await logIn(body.email, PASSWORD)).status).toBe(401);
  });

  test('makes one account out of simultaneous tries', async () => {
    const body = signUpBody();
    const answers = await Promise.all([1, 2, 3, 4].map(() => signUp(body)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
    const dealerships = await system.withDatabase('auth', (db) =>
      db.collection('dealerships').countDocuments({ name: body.dealershipName }),
    );
    expect(dealerships).toBe(1);
  });
});

describe('login', () => {
  test('gives the same answer for a wrong password and an unknown address', async () => {
    const { email } = await market.applicant();
    const answers = [await logIn(email, 'not the password'), await logIn(uniqueEmail(), PASSWORD)];
    for (const { status, body } of answers) {
      expect(status).toBe(401);
      expect(body).toMatchObject({
        success: false,
        error: { code: 'wrong_login', message: 'The email or password is wrong.' },
      });
    }
  });

  test('stops an account after too many wrong passwords, until the window has passed', async () => {
    const { email } = await market.applicant();
    for (let tries = 0; tries < LIMITS.login.failures; tries += 1) {
      expect((await logIn(email, 'not the password')).status).toBe(401);
    }
    expect((await logIn(email, PASSWORD)).status).toBe(429);

    await system.withDatabase('auth', (db) =>
      db
        .collection('rateLimits')
        .updateMany({ _id: new RegExp(email) }, { $set: { 'uses.$[]': new Date() } }),
    );
    expect((await logIn(email, PASSWORD)).status).toBe(200);
  });

  test('gives a token that works with or without "Bearer"', async () => {
    const { token } = await market.logIn((await market.dealer()).email);
    for (const authorization of [token, `Bearer ${token}`]) {
      const answer = await market.visitor.request('GET', '/api/v1/vehicles', undefined, {
        authorization,
      });
      expect(answer.status).toBe(200);
    }
  });

  test("keeps dealers' and operators' passwords apart", async () => {
    const asOperator = { email: 'dealer@demo.test', password: DEMO_PASSWORD };
    expect((await market.visitor.post('/api/v1/operator/sessions', asOperator)).status).toBe(401);
    expect((await logIn('operator@demo.test', DEMO_PASSWORD)).status).toBe(401);
  });
});

describe('a session', () => {
  test('ends on every service at logout, and leaves the other sessions alone', async () => {
    const dealer = await market.dealer();
    const elsewhere = await market.logIn(dealer.email);
    expect(await statusesEverywhere(dealer)).toEqual([200, 200, 200]);

    await ok(dealer.post('/business/auth/logout'));

    expect((await check(dealer)).status).toBe(401);
    await untilEverywhere(dealer, [401, 401, 401]);
    expect(await statusesEverywhere(elsewhere)).toEqual([200, 200, 200]);
  });

  test('lasts 30 days from its last use', async () => {
    const dealer = await market.dealer();
    const { sid } = JSON.parse(Buffer.from(dealer.token.split('.')[1], 'base64url'));
    const expireAt = (expiresAt) =>
      system.withDatabase('auth', (db) =>
        db.collection('sessions').findOneAndUpdate({ _id: sid }, { $set: { expiresAt } }),
      );

    await expireAt(new Date(Date.now() + 60_000));
    await ok(check(dealer));
    const renewed = await expireAt(new Date());

    expect((renewed.expiresAt - Date.now()) / 86_400_000).toBeCloseTo(30, 1);
    expect((await check(dealer)).status).toBe(401);
  });
});

describe('groups', () => {
  test('an added dealership has its own review and its own cars', async () => {
    const first = await market.dealer({ accountType: 'corporate' });
    const car = await first.addCar();
    const second = await first.addDealership();
    expect(second.user).toMatchObject({
      verificationStatus: 'pending',
      businesses: [{ _id: first.id, dealershipName: first.user.dealershipName }],
    });

    await market.review(second, { verificationStatus: 'approved' });
    expect((await second.get(`/api/v1/vehicles/${car.id}`)).status).toBe(404);

    const back = await second.get(`/api/business/v2/switch/${first.id}`);
    expect(back.headers.get('cache-control')).toBe('no-store');
    expect(await new Dealer(market.url, back.data).cars()).toMatchObject([{ id: car.id }]);
  });

  test('someone whose new dealership is pending can switch back, and logs in to one that trades', async () => {
    const first = await market.applicant({ accountType: 'corporate' });
    await market.review(first, { verificationStatus: 'approved' });
    const second = await first.addDealership();
    expect((await second.switchTo(first)).user.verificationStatus).toBe('approved');

    await market.review(first, { verificationStatus: 'pending' });
    await market.review(second, { verificationStatus: 'approved' });
    expect((await market.logIn(first.email)).id).toBe(second.id);
  });

  test('sharing a group grants nothing', async () => {
    const first = await market.dealer({ accountType: 'corporate' });
    const second = await first.addDealership();
    const colleague = await market.member(first, 'owner');
    expect(colleague.user.businesses).toEqual([]);
    expect((await colleague.get(`/api/business/v2/switch/${second.id}`)).status).toBe(404);
  });

  test('an individual account cannot add one', async () => {
    const dealer = await market.dealer();
    expect((await dealer.post('/api/business/v2/create', dealershipDetails())).status).toBe(403);
  });
});

test('a common password is refused wherever one is chosen, and still logs in', async () => {
  const password = 'Password123';
  const dealer = await market.dealer();
  const { email } = dealer;
  const answers = [
    await signUp(signUpBody({ password })),
    await market.acceptInvitation(await market.invite(dealer, uniqueEmail()), { password }),
    await dealer.put('/api/v1/account/password', { currentPassword: PASSWORD, password }),
    await market.visitor.patch('/business/auth/forgot-password', { email, password }),
  ];
  for (const { error } of answers) expect(error.errors.password).toContain('most common');

  const passwordHash = await hash(password);
  await system.withDatabase('auth', (db) =>
    db.collection('people').updateOne({ email }, { $set: { passwordHash } }),
  );
  expect((await logIn(email, password)).status).toBe(200);
});
