import { log } from '@forecourt/platform/core';
import { TOTP } from 'otpauth';
import { LOOPBACK, choosePort, loopbackUrl } from '../../packages/cli/src/local/ports';
import { migrate } from '../../packages/platform/src/database/migrations';
import { MIGRATIONS } from '../../services/auth/src/migrations';
import { Client, ok } from '../support/client';
import { eventually } from '../support/eventually';
import { Marketplace, PASSWORD, unique, uniqueEmail } from '../support/marketplace';
import { newOperator } from '../support/operators';
import { market, system } from '../support/shared';
import { FORECOURT, launch } from '../support/system';

log.level = 'silent';

const HOUR_MS = 3_600_000;
const TWO_STEP = '/api/v1/operator/account/two-step';

const sessionOf = ({ token }) => ({
  _id: JSON.parse(Buffer.from(token.split('.')[1], 'base64url')).sid,
});
const hoursLeft = ({ expiresAt }) => (expiresAt - Date.now()) / HOUR_MS;

async function forecourt(...args) {
  const run = launch([...FORECOURT, ...args], { FORECOURT_DATA_DIR: system.dataDir });
  return { code: await run.exited, output: run.output };
}

test('a session lasts 12 hours however it is used, also where it is remembered', async () => {
  const operator = await newOperator();
  const expireIn = (ms) =>
    system.withDatabase('auth', (db) =>
      db
        .collection('sessions')
        .findOneAndUpdate(sessionOf(operator), { $set: { expiresAt: new Date(Date.now() + ms) } }),
    );
  expect(hoursLeft(await expireIn(HOUR_MS))).toBeCloseTo(12, 1);
  await ok(operator.get('/api/v1/operator/account'));
  expect(hoursLeft(await expireIn(3000))).toBeCloseTo(1, 1);

  await eventually(async () =>
    expect((await operator.get('/api/v1/operator/auctions')).status).toBe(401),
  );
});

test("the upgrade cuts an operator's session to 12 hours, and no other", async () => {
  const expiresAt = new Date(Date.now() + 720 * HOUR_MS);
  const sessions = await system.withDatabase(`test_${unique()}`, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, 1));
    await db
      .collection('sessions')
      .insertMany(['operator', 'dealer'].map((kind) => ({ kind, expiresAt })));
    await migrate(db, MIGRATIONS);
    return db.collection('sessions').find().toArray();
  });
  expect(sessions.map((session) => Math.round(hoursLeft(session)))).toEqual([12, 720]);
});

test.each(['remove-operator', 'reset-operator'])(
  'forecourt %s ends their sessions and support keys',
  async (command) => {
    const [operator, dealer] = [await newOperator(), await market.dealer()];
    const supportKeyOf = async (issuer) =>
      (
        await ok(
          issuer.post(`/api/v1/operator/businesses/${dealer.id}/support-keys`, { reason: 'Help.' }),
        )
      ).key;
    const [lost, kept] = [
      await supportKeyOf(operator),
      await supportKeyOf(await market.operator()),
    ];

    expect((await forecourt(command, operator.email)).code).toBe(0);

    const login = { email: operator.email, password: PASSWORD };
    const answers = [
      await operator.get('/api/v1/operator/account'),
      await market.visitor.post('/api/v1/operator/sessions', login),
      await market.openKey(lost),
      await market.openKey(kept),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 200]);
  },
);

test('removing an operator who is not there says so', async () => {
  expect(await forecourt('remove-operator', uniqueEmail())).toEqual({
    code: 1,
    output: 'That operator was not found.\n',
  });
});

describe('in production', () => {
  let auth, production;

  // Auth alone, on a database of its own, since production refuses the demo's.
  beforeAll(async () => {
    const [port, internalPort] = [await choosePort(), await choosePort()];
    const { secrets, state } = system;
    const settings = {
      ...state.addresses,
      ...secrets,
      AUTH_INTERNAL_URL: loopbackUrl(internalPort),
    };
    auth = launch([...FORECOURT, 'serve', 'auth'], {
      ...settings,
      DATA_PREFIX: `test_${unique()}`,
      HOST: LOOPBACK,
      PORT: String(port),
      INTERNAL_PORT: String(internalPort),
      PUBLIC_URL: system.url,
      MAIL_FROM: 'no-reply@forecourt.test',
      INTERNAL_TOKEN: secrets.AUTH_TOKEN,
    });
    await eventually(() => expect(auth.output).toContain('"msg":"ready"'), { withinMs: 60_000 });

    const email = uniqueEmail();
    const created = launch([...FORECOURT, 'create-operator', email], {
      ...settings,
      INTERNAL_TOKEN: secrets.CLI_TOKEN,
    });
    await created.exited;
    const password = created.output.trim().split('\n').pop();
    production = new Marketplace(loopbackUrl(port), { email, password });
  }, 120_000);

  afterAll(() => {
    auth.child.kill('SIGKILL');
    return auth.exited;
  });

  test('an operator reaches only their own account for as long as two-step login is off', async () => {
    const { url, visitor, operatorLogin } = production;
    const logIn = async () =>
      new Client(url, (await ok(visitor.post('/api/v1/operator/sessions', operatorLogin))).token);
    const queueFor = (client) => client.get('/api/v1/operator/businesses');
    const [operator, elsewhere] = [await logIn(), await logIn()];
    expect(await queueFor(operator)).toMatchObject({
      status: 403,
      error: { code: 'two_step_required' },
    });
    expect((await ok(operator.get('/api/v1/operator/account'))).needsTwoStep).toBe(true);

    const { secret } = await ok(operator.post(`${TWO_STEP}/setup`, operatorLogin));
    const otp = new TOTP({ secret }).generate();
    const { recoveryCodes } = await ok(operator.post(`${TWO_STEP}/confirm`, { otp }));
    expect([(await queueFor(operator)).status, (await queueFor(elsewhere)).status]).toEqual([
      200, 401,
    ]);

    await ok(operator.post(`${TWO_STEP}/disable`, { ...operatorLogin, otp: recoveryCodes[0] }));
    expect((await queueFor(operator)).status).toBe(403);
    expect((await queueFor(await production.operator())).status).toBe(200);
  });
});
