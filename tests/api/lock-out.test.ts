import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { PASSWORD, signUpBody, uniqueEmail } from '../support/marketplace';
import { newOperator } from '../support/operators';
import { startGateway } from '../support/replicas';
import { market, system } from '../support/shared';
import { Browser, guessFromEverywhere } from '../support/sign-in';

const OPERATOR_LOGIN = '/api/v1/operator/sessions';
const UNLOCK = /^Your way back/;

let gateway;
beforeAll(async () => (gateway = await startGateway(system, { TRUSTED_PROXIES: '1' })), 120_000);
afterAll(() => {
  gateway.kill();
  return gateway.exited;
});

const someone = (address = undefined) => new Browser(gateway.url, address);
const times = (count, call) => Promise.all(Array.from({ length: count }, call));
const unlock = async (browser, email) =>
  ok(browser.post('/api/v1/account/unlocks', { token: await market.linkToken(email, UNLOCK) }));

describe('wrong passwords', () => {
  test.each([
    ['a dealer', () => market.applicant(), undefined],
    ['an operator', newOperator, OPERATOR_LOGIN],
  ])('stop the stranger who tries them, and not %s', async (_who, make, path) => {
    const [{ email }, stranger] = [await make(), someone()];
    await times(12, () => stranger.logIn(email, 'a guess', path));

    const nextDoor = someone(stranger.address.replace(/1$/, '2'));
    expect(await nextDoor.logIn(email, PASSWORD, path)).toBe(429);
    expect(await someone().logIn(email, PASSWORD, path)).toBe(200);
  });

  test("from the owner's own network do not stop a browser that has logged in before", async () => {
    const [{ email }, owner] = [await market.applicant(), someone()];
    expect(await owner.logIn(email)).toBe(200);
    const neighbor = someone(owner.address);
    await times(10, () => neighbor.logIn(email, 'a guess'));
    expect([await neighbor.logIn(email), await owner.logIn(email)]).toEqual([429, 200]);
  });

  test('from many networks are limited together, and a mailed link lets the owner in', async () => {
    const [{ email }, atHome, traveling] = [await newOperator(), someone(), someone()];
    const logIn = (browser) => browser.logIn(email, PASSWORD, OPERATOR_LOGIN);
    expect(await logIn(atHome)).toBe(200);
    await guessFromEverywhere(gateway.url, email, OPERATOR_LOGIN);

    expect([await logIn(traveling), await logIn(atHome)]).toEqual([429, 200]);
    await unlock(traveling, email);
    expect([await logIn(traveling), await logIn(someone())]).toEqual([200, 429]);
    expect((await market.mailTo(email)).filter(({ subject }) => UNLOCK.test(subject))).toHaveLength(
      1,
    );
  });

  test("no other link's token unlocks, and nor does a made-up one", async () => {
    const { email } = await market.applicant();
    for (const token of [await market.linkToken(email, /^Confirm/), 'ab'.repeat(60), 'x'])
      expect((await someone().post('/api/v1/account/unlocks', { token })).status).toBe(404);
  });
});

describe('mailed codes', () => {
  const ask = (browser, email) => browser.post('/api/v1/buyer/codes', { email });
  const codeFor = async (browser, email) =>
    (await market.withCode(email, () => ask(browser, email))).code;
  const signIn = async (browser, email, code) =>
    (await browser.post('/api/v1/buyer/sessions', { email, code })).status;

  test('are capped for the day, however many hours pass', async () => {
    const [email, stranger] = [uniqueEmail(), someone()];
    await times(10, () => ok(ask(stranger, email)));
    const thisHour = {
      _id: new RegExp(email),
      expiresAt: { $lt: new Date(Date.now() + 3_600_000) },
    };
    await system.withDatabase('auth', (db) => db.collection('rateLimits').deleteMany(thisHour));

    await times(5, () => ok(ask(stranger, email)));
    expect(await ask(stranger, email)).toMatchObject({
      status: 429,
      error: { message: expect.stringContaining('15 codes a day') },
    });
    const buyer = someone();
    expect(await signIn(buyer, email, await codeFor(buyer, email))).toBe(200);
  });

  test('that strangers have used up keep out neither a returning buyer nor a new one', async () => {
    const [email, returning, fresh] = [uniqueEmail(), someone(), someone()];
    expect(await signIn(returning, email, await codeFor(returning, email))).toBe(200);
    for (const stranger of [someone(), someone(), someone()])
      for (let sent = 0; sent < 10; sent += 1) await ask(stranger, email);

    expect((await ask(fresh, email)).status).toBe(429);
    await unlock(fresh, email);
    for (const buyer of [returning, fresh])
      expect(await signIn(buyer, email, await codeFor(buyer, email))).toBe(200);
  });

  test("survive a stranger's request and a stranger's guesses", async () => {
    const [email, buyer, stranger] = [uniqueEmail(), someone(), someone()];
    const code = await codeFor(buyer, email);
    const wrong = code === '000000' ? '000001' : '000000';
    await times(6, () => signIn(stranger, email, wrong));
    await ok(ask(stranger, email));
    expect(await signIn(buyer, email, code)).toBe(200);
  });

  test('work from another network than the one that asked', async () => {
    const email = uniqueEmail();
    expect(await signIn(someone(), email, await codeFor(someone(), email))).toBe(200);
  });
});

test('sign-ins and failures are logged with the account and the client address', async () => {
  const [browser, body, operator, buyer] = [
    someone(),
    signUpBody(),
    await newOperator(),
    await market.buyer(),
  ];
  const { email } = body;
  await ok(browser.post('/business/auth/v2/sign-up', body));
  await browser.logIn(email, 'a guess');
  await browser.logIn(email);
  await browser.logIn(operator.email, 'a guess', OPERATOR_LOGIN);
  await browser.post('/api/v1/buyer/sessions', { email: buyer.email, code: '000000' });
  const code = await market.requestCode(buyer.email);
  await ok(browser.post('/api/v1/buyer/sessions', { email: buyer.email, code }));

  await eventually(() =>
    expect(
      system.logEntries('auth').filter(({ clientAddress }) => clientAddress === browser.address),
    ).toMatchObject([
      { msg: 'sign-in', kind: 'dealer', step: 'sign-up', account: email },
      { msg: 'sign-in failed', kind: 'dealer', account: email, reason: 'wrong_login' },
      { msg: 'sign-in', kind: 'dealer', account: email },
      { msg: 'sign-in failed', kind: 'operator', account: operator.email },
      { msg: 'sign-in failed', kind: 'buyer', account: buyer.id, reason: 'wrong_code' },
      { msg: 'sign-in', kind: 'buyer', account: buyer.id },
    ]),
  );
});

test.each([
  [
    'leaves behind the dealership of a link that was not followed',
    { $set: { confirmationLink: 'sent' } },
    403,
  ],
  ['keeps that of a link that was followed', { $set: { confirmationLink: 'followed' } }, 200],
  ['keeps that of a login that was never sent a link', { $unset: { confirmationLink: 1 } }, 200],
])(
  "a reset from a new place, with only the specification's bodies, %s",
  async (_what, state, status) => {
    const [{ email }, owner] = [await market.applicant(), someone()];
    await system.withDatabase('auth', (db) => db.collection('people').updateOne({ email }, state));
    const { code: otp } = await market.withCode(email, () =>
      owner.patch('/business/auth/send-otp-to-forgot-password', { email }),
    );
    await ok(owner.post('/business/auth/verify-email', { otp }));
    await ok(owner.patch('/business/auth/forgot-password', { email, password: PASSWORD }));
    expect(await owner.logIn(email)).toBe(status);
  },
);
