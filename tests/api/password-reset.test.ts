import { LIMITS } from '@forecourt/contracts';
import { ok } from '../support/client';
import { PASSWORD, uniqueEmail } from '../support/marketplace';
import { market, system } from '../support/shared';

const NEW_PASSWORD = 'a newer password';
const { visitor } = market;

const send = (email) => visitor.patch('/business/auth/send-otp-to-forgot-password', { email });
const verify = ({ resetToken, code }) =>
  visitor.post('/business/auth/verify-email', { otp: code, resetToken });
const setPassword = (email, { resetToken }, fields = {}) =>
  visitor.patch('/business/auth/forgot-password', {
    email,
    password: NEW_PASSWORD,
    resetToken,
    ...fields,
  });
const logIn = async (email, password) =>
  (await visitor.post('/business/auth/v2/login', { email, password })).status;
const otherThan = (code) => (code === '000000' ? '000001' : '000000');

test("the specification's three bodies are enough, with the cookie", async () => {
  const { email } = await market.applicant();
  const sent = await send(` ${email.toUpperCase()} `);
  const setCookie = sent.headers.get('set-cookie');
  expect(setCookie).toContain(`=${sent.data.resetToken};`);
  expect(setCookie).toContain('HttpOnly');

  const cookie = `other=1; ${setCookie.split(';')[0]}`;
  const otp = await market.mailedCode(email);
  await ok(visitor.request('POST', '/business/auth/verify-email', { otp }, { cookie }));
  const body = { email, password: NEW_PASSWORD };
  await ok(visitor.request('PATCH', '/business/auth/forgot-password', body, { cookie }));

  expect([await logIn(email, PASSWORD), await logIn(email, NEW_PASSWORD)]).toEqual([401, 200]);
  await market.mailAbout(email, 'Your Forecourt password was changed');
});

test('forgot-password fails without a verified code', async () => {
  const { email } = await market.applicant();
  const unverified = await market.beginReset(email);
  for (const flow of [{}, { resetToken: 'made-up' }, unverified]) {
    expect((await setPassword(email, flow)).error.code).toBe('reset_not_verified');
  }
  expect(await logIn(email, PASSWORD)).toBe(200);
});

test("another flow's code does not help", async () => {
  const [victim, stranger] = [await market.applicant(), await market.applicant()];
  const againstVictim = await market.beginReset(victim.email);
  const victimsOwn = await market.beginReset(victim.email);
  const strangersOwn = await market.beginReset(stranger.email);
  const buyerCode = await market.requestCode(victim.email);

  const codes = [victimsOwn.code, strangersOwn.code, buyerCode];
  for (const code of codes.filter((one) => one !== againstVictim.code)) {
    expect((await verify({ ...againstVictim, code })).status).toBe(400);
  }
  expect((await verify({ code: victimsOwn.code })).status).toBe(400);

  await ok(verify(victimsOwn));
  await ok(verify(strangersOwn));
  expect((await setPassword(victim.email, againstVictim)).status).toBe(403);
  expect((await setPassword(victim.email, strangersOwn)).status).toBe(403);
  expect(await logIn(victim.email, PASSWORD)).toBe(200);
});

test('the sixth guess is refused even when it is right, also if the guesses come at once', async () => {
  const flow = await market.beginReset((await market.applicant()).email);
  const guesses = Array.from({ length: 5 }, () => verify({ ...flow, code: otherThan(flow.code) }));
  expect((await Promise.all(guesses)).map(({ status }) => status)).toEqual([
    400, 400, 400, 400, 400,
  ]);
  expect((await verify(flow)).status).toBe(429);
});

test('resending does not renew the guesses for ever, nor the mail', async () => {
  const { email } = await market.applicant();
  const { tries, triesPerHour, sendsPerHour } = LIMITS.code;
  for (let round = 0; round < triesPerHour / tries; round += 1) {
    const flow = await market.beginReset(email);
    for (let guess = 0; guess < tries; guess += 1)
      await verify({ ...flow, code: otherThan(flow.code) });
  }
  expect((await verify(await market.beginReset(email))).status).toBe(429);

  for (let sent = triesPerHour / tries + 1; sent < sendsPerHour; sent += 1) await ok(send(email));
  expect((await send(email)).status).toBe(429);
});

test('a verified token sets one password, and voids the other flows', async () => {
  const { email } = await market.applicant();
  const [flow, earlier] = [await market.beginReset(email), await market.beginReset(email)];
  await ok(verify(flow));
  await ok(verify(earlier));

  const answers = await Promise.all([1, 2, 3].map(() => setPassword(email, flow)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
  expect((await setPassword(email, earlier)).status).toBe(403);
});

test('a code and a verified token both expire', async () => {
  const { email } = await market.applicant();
  const expire = (collection, filter) =>
    system.withDatabase('auth', (db) =>
      db.collection(collection).updateMany(filter, { $set: { expiresAt: new Date() } }),
    );
  const [late, verified] = [await market.beginReset(email), await market.beginReset(email)];
  await ok(verify(verified));

  const flows = await system.withDatabase('auth', (db) =>
    db.collection('passwordResets').distinct('_id', { email }),
  );
  await expire('signInCodes', { _id: { $in: flows.map((id) => `reset:${id}`) } });
  await expire('passwordResets', { email, isVerified: true });

  expect((await verify(late)).status).toBe(400);
  expect((await setPassword(email, verified)).status).toBe(403);
});

test('a password that is refused does not use the token up', async () => {
  const { email } = await market.applicant();
  const flow = await market.beginReset(email);
  await ok(verify(flow));
  const refusal = async (fields) => (await setPassword(email, flow, fields)).error.message;

  expect(await refusal({ password: '12345678' })).toBe('Password can only contain Latin letters.');
  expect(await refusal({ password: 'short' })).toBe(
    'Password is too short - should be 8 characters minimum',
  );
  expect(await refusal({ confirmPassword: 'another' })).toBe('Passwords must match');
  expect((await setPassword(email, flow)).status).toBe(200);
});

test('an unknown address gets the same answers, and no mail', async () => {
  const [known, unknown] = [(await market.applicant()).email, uniqueEmail()];
  const answersFor = async (email, wrongCode) => {
    const { status, data, headers } = await send(email);
    const answers = [status, data.resetToken.length, headers.has('set-cookie')];
    const code = await wrongCode();
    for (let guess = 0; guess < 6; guess += 1)
      answers.push((await verify({ ...data, code })).error.message);
    return answers;
  };
  expect(await answersFor(unknown, () => '000000')).toEqual(
    await answersFor(known, async () => otherThan(await market.mailedCode(known))),
  );
  expect(await market.mailTo(unknown)).toEqual([]);
});

test('a reset lets in someone who was locked out by wrong guesses', async () => {
  const { email } = await market.applicant();
  await Promise.all(Array.from({ length: LIMITS.login.failures }, () => logIn(email, 'a guess')));
  expect(await logIn(email, PASSWORD)).toBe(429);
  await market.resetPassword(email, NEW_PASSWORD);
  expect(await logIn(email, NEW_PASSWORD)).toBe(200);
});
