import { LIMITS } from '@forecourt/contracts';
import { TOTP, URI } from 'otpauth';
import { ok } from '../support/client';
import { PASSWORD } from '../support/marketplace';
import { newOperator } from '../support/operators';
import { market, system } from '../support/shared';
import { FORECOURT, launch } from '../support/system';

const KINDS = {
  dealer: {
    path: '/api/v1/account/two-step',
    loginPath: '/business/auth/v2/login',
    make: async () => market.member(await market.dealer(), 'sales'),
  },
  operator: {
    path: '/api/v1/operator/account/two-step',
    loginPath: '/api/v1/operator/sessions',
    make: newOperator,
  },
};

/** Turns it on. The app's present code is then spent, so `nextCode` is that of the step after. */
async function withTwoStep(kind) {
  const { path, loginPath } = KINDS[kind];
  const client = await KINDS[kind].make();
  const { uri, secret } = await ok(client.post(`${path}/setup`, { password: PASSWORD }));
  const app = URI.parse(uri);
  const timestamp = Date.now();
  const usedCode = app.generate({ timestamp });
  const { recoveryCodes } = await ok(client.post(`${path}/confirm`, { otp: usedCode }));
  const logIn = (otp, password = PASSWORD) =>
    market.visitor.post(loginPath, { email: client.email, password, otp });
  return {
    client,
    path,
    secret,
    usedCode,
    nextCode: app.generate({ timestamp: timestamp + 30_000 }),
    recoveryCodes,
    logIn,
  };
}

describe.each(['dealer', 'operator'])('for a %s', (kind) => {
  test('login needs the password and a code, and a code works once', async () => {
    const { logIn, usedCode, nextCode } = await withTwoStep(kind);
    expect((await logIn()).error.code).toBe('otp_required');
    expect((await logIn(nextCode, 'not the password')).error.code).toBe('wrong_login');
    expect((await logIn(usedCode)).error.code).toBe('wrong_code');

    const spaced = nextCode.replace(/^.../, '$& ');
    const answers = await Promise.all([logIn(spaced), logIn(spaced)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
  });

  test('a recovery code works once, and new ones replace the old', async () => {
    const {
      client,
      path,
      logIn,
      recoveryCodes: [first, second, third],
    } = await withTwoStep(kind);
    expect((await logIn(first.toUpperCase())).status).toBe(200);
    expect((await logIn(first)).status).toBe(401);
    expect(await ok(client.get(path))).toEqual({ enabled: true, recoveryCodesLeft: 9 });

    const renewed = await ok(
      client.post(`${path}/recovery-codes`, { password: PASSWORD, otp: second }),
    );
    expect((await logIn(third)).status).toBe(401);
    expect((await logIn(renewed.recoveryCodes[0])).status).toBe(200);
  });

  test('a session alone can neither turn it off nor swap its secret', async () => {
    const { client, path, logIn, nextCode } = await withTwoStep(kind);
    const disable = (password, otp) => client.post(`${path}/disable`, { password, otp });
    expect((await disable('not the password', nextCode)).error.errors).toHaveProperty('password');
    expect((await disable(PASSWORD, 'aaaaa-aaaaa')).error.errors).toHaveProperty('otp');
    expect((await client.post(`${path}/setup`, { password: PASSWORD })).status).toBe(409);
    expect((await client.post(`${path}/confirm`, { otp: nextCode })).status).toBe(409);

    expect(await ok(disable(PASSWORD, nextCode))).toEqual({ enabled: false, recoveryCodesLeft: 0 });
    expect((await logIn()).status).toBe(200);
  });
});

test('guesses are limited, and neither the secret nor a recovery code is stored as it is', async () => {
  const { logIn, nextCode, secret, recoveryCodes } = await withTwoStep('dealer');
  await Promise.all(Array.from({ length: LIMITS.login.failures }, () => logIn('aaaaa-aaaaa')));
  expect((await logIn(nextCode)).status).toBe(429);

  const stored = JSON.stringify(
    await system.withDatabase('auth', (db) => db.collection('twoSteps').find().toArray()),
  );
  expect(stored).toContain('sealedSecret');
  for (const text of [secret, ...recoveryCodes.flatMap((code) => [code, code.replace('-', '')])])
    expect(stored).not.toContain(text);
});

test('neither a password reset nor an invitation gets round it', async () => {
  const { client, logIn, nextCode } = await withTwoStep('dealer');
  await market.resetPassword(client.email, PASSWORD);
  expect((await logIn()).error.code).toBe('otp_required');

  const token = await market.invite(await market.dealer(), client.email);
  expect((await market.acceptInvitation(token)).error.code).toBe('otp_required');
  expect((await market.acceptInvitation(token, { otp: nextCode })).status).toBe(200);
});

test('an address that was never proved needs a mailed code too', async () => {
  const { path } = KINDS.dealer;
  const dealer = await market.applicant();
  const setup = await market.withCode(dealer.email, () =>
    dealer.post(`${path}/setup`, { password: PASSWORD }),
  );
  expect(setup.needsEmailCode).toBe(true);
  const otp = new TOTP({ secret: setup.secret }).generate();
  const confirm = (body) => dealer.post(`${path}/confirm`, body);

  expect((await confirm({ otp })).error.errors).toHaveProperty('emailCode');
  expect((await confirm({ otp: 'wrong', emailCode: setup.code })).error.errors).toHaveProperty(
    'otp',
  );
  expect((await market.logIn(dealer.email)).id).toBe(dealer.id);
  expect((await ok(confirm({ otp, emailCode: setup.code }))).recoveryCodes).toHaveLength(10);
});

test('the operator turns it off for someone who has lost everything, and they are told why', async () => {
  const { client, logIn } = await withTwoStep('dealer');
  const operator = await market.operator();
  const members = await ok(
    operator.get('/api/v1/operator/members', { filter: { businessId: client.id } }),
  );
  expect(members).toMatchObject([{ hasTwoStep: false }, { email: client.email, hasTwoStep: true }]);

  await ok(
    operator.post(`/api/v1/operator/members/${members[1].id}/two-step-reset`, {
      reason: 'Lost phone.',
    }),
  );
  expect((await logIn()).status).toBe(200);
  expect((await market.mailAbout(client.email, /^Two-step login is off/)).text).toContain(
    'Lost phone.',
  );
});

test('the command line gives a locked-out operator a way back in', async () => {
  const { client, logIn } = await withTwoStep('operator');
  const run = launch([...FORECOURT, 'reset-operator', client.email], {
    FORECOURT_DATA_DIR: system.dataDir,
  });
  expect(await run.exited).toBe(0);

  expect((await client.get('/api/v1/operator/account')).status).toBe(401);
  expect((await logIn(undefined, run.output.trim().split('\n').pop())).status).toBe(200);
});

test('a set-up that the old password began cannot be finished after a reset', async () => {
  const { path } = KINDS.dealer;
  const stranger = await market.applicant();
  const { secret } = await ok(stranger.post(`${path}/setup`, { password: PASSWORD }));
  await market.resetPassword(stranger.email, 'a newer password');

  const owner = await market.logIn(stranger.email, 'a newer password');
  expect(
    (await owner.post(`${path}/confirm`, { otp: new TOTP({ secret }).generate() })).status,
  ).toBe(400);
});

test('turning it on is mailed, in case it was someone else who had the password', async () => {
  const { client } = await withTwoStep('dealer');
  expect((await market.mailAbout(client.email, /^Two-step login is on/)).text).toContain(
    'If this was not you',
  );
});

test('a reset undoes the wrong codes of someone who had the old password', async () => {
  const { client, logIn, nextCode } = await withTwoStep('dealer');
  await Promise.all(Array.from({ length: LIMITS.login.failures }, () => logIn('aaaaa-aaaaa')));
  await market.resetPassword(client.email, 'a newer password');
  expect((await logIn(nextCode, 'a newer password')).status).toBe(200);
});
