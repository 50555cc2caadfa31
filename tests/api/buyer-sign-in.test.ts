import { LIMITS } from '@forecourt/contracts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { uniqueEmail } from '../support/marketplace';
import { market, system } from '../support/shared';

const signIn = (email, code) => market.visitor.post('/api/v1/buyer/sessions', { email, code });
const otherThan = (code) => (code === '000000' ? '000001' : '000000');

test('the first sign-in makes the account, and later ones keep it', async () => {
  const first = await market.buyer({ fullName: 'First Name', phoneNumber: '(702) 555-0199' });
  const again = await market.buyer({ email: first.email, fullName: undefined });
  expect(again).toMatchObject({
    id: first.id,
    fullName: 'First Name',
    phoneNumber: '+17025550199',
  });
});

test('a later sign-in changes neither the name nor the phone number', async () => {
  const { email } = await market.buyer({ fullName: 'First Name', phoneNumber: '+17025550199' });
  const again = await market.buyer({ email, fullName: 'Typo', phoneNumber: '+17025550100' });
  expect(again).toMatchObject({ fullName: 'First Name', phoneNumber: '+17025550199' });
});

test('only a proved code tells whether an address still needs a name', async () => {
  const [{ email: known }, unknown] = [await market.buyer(), uniqueEmail()];
  async function unproved(email) {
    const asked = await market.withCode(email, () =>
      market.visitor.post('/api/v1/buyer/codes', { email }),
    );
    const { status, error } = await signIn(email, otherThan(asked.code));
    return [Object.keys(asked), status, error.code, error.message];
  }
  expect(await unproved(unknown)).toEqual(await unproved(known));

  const needsName = async (email, fullName) => (await market.buyer({ email, fullName })).needsName;
  expect([
    await needsName(known),
    await needsName(unknown),
    await needsName(unknown),
    await needsName(unknown, 'Named At Last'),
    await needsName(unknown),
  ]).toEqual([false, true, true, false, false]);
});

test('a code works once, and only for its own address', async () => {
  const [email, other] = [uniqueEmail(), uniqueEmail()];
  const code = await market.requestCode(email);
  expect((await signIn(other, code)).status).toBe(401);

  const answers = await Promise.all([
    signIn(email, code),
    signIn(email, code),
    signIn(email, code),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
});

test('the sixth guess is refused even when it is right', async () => {
  const email = uniqueEmail();
  const code = await market.requestCode(email);
  for (let guess = 0; guess < LIMITS.code.tries; guess += 1) {
    expect((await signIn(email, otherThan(code))).error.code).toBe('wrong_code');
  }
  expect((await signIn(email, code)).status).toBe(429);
  expect((await signIn(email, await market.requestCode(email))).status).toBe(200);
});

test('asking for new codes does not give endless guesses or endless mail', async () => {
  const email = uniqueEmail();
  const { tries, triesPerHour, sendsPerHour } = LIMITS.code;
  for (let round = 0; round < triesPerHour / tries; round += 1) {
    const code = await market.requestCode(email);
    for (let guess = 0; guess < tries; guess += 1) await signIn(email, otherThan(code));
  }
  expect((await signIn(email, await market.requestCode(email))).status).toBe(429);

  while ((await market.mailTo(email)).length < sendsPerHour) await market.requestCode(email);
  expect((await market.visitor.post('/api/v1/buyer/codes', { email })).status).toBe(429);
});

test('an expired code is refused, and no code is stored as it was mailed', async () => {
  const email = uniqueEmail();
  const code = await market.requestCode(email);
  const stored = await system.withDatabase('auth', (db) =>
    db
      .collection('signInCodes')
      .findOneAndUpdate({ _id: email }, { $set: { expiresAt: new Date() } }),
  );
  expect(Object.values(stored)).not.toContain(code);
  expect((await signIn(email, code)).status).toBe(401);
});

test('signing out ends the session', async () => {
  const buyer = await market.buyer();
  await ok(buyer.get('/api/v1/buyer/offers'));
  await ok(buyer.request('DELETE', '/api/v1/buyer/sessions/current'));
  await eventually(async () => expect((await buyer.get('/api/v1/buyer/offers')).status).toBe(401));
});
