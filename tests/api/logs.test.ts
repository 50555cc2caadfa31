import { TOTP } from 'otpauth';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { unique, uniqueEmail } from '../support/marketplace';
import { market, system } from '../support/shared';
import { closeSockets, connectSocket } from '../support/socket';

afterEach(closeSockets);

test('no password, code, token or key reaches a log or the audit log', async () => {
  const [password, newPassword, guess] = [
    `first ${unique()}`,
    `second ${unique()}`,
    `guess ${unique()}`,
  ];
  const { email } = await market.dealer({ password });
  await market.visitor.post('/business/auth/v2/login', { email, password: guess });
  await market.visitor.post(
    '/business/auth/v2/login',
    `{"email": "${email}", "password": ${guess}`,
  );

  const { resetToken, code } = await market.beginReset(email);
  await ok(market.visitor.post('/business/auth/verify-email', { otp: code, resetToken }));
  await ok(
    market.visitor.patch('/business/auth/forgot-password', {
      email,
      password: newPassword,
      resetToken,
    }),
  );
  const owner = await market.logIn(email, newPassword);
  await connectSocket(owner);

  const invitation = await market.invite(owner, uniqueEmail());
  await ok(market.visitor.post('/api/v1/invitations/preview', { token: invitation }));
  await ok(market.acceptInvitation(invitation, { password }));
  const { key, url } = await ok(owner.issueKey());
  await fetch(url);
  const delegate = await ok(market.openKey(key));
  await market.visitor.get(`/business/auth/verify-delegate-access/${key}/unknown`);

  const { secret } = await ok(
    owner.post('/api/v1/account/two-step/setup', { password: newPassword }),
  );
  const otp = new TOTP({ secret }).generate();
  const confirmed = await owner.post('/api/v1/account/two-step/confirm', { otp });

  const lastRequest = confirmed.headers.get('x-request-id');
  await eventually(() =>
    ['gateway', 'auth'].every((name) => system.logText(name).includes(lastRequest)),
  );
  const logs = ['gateway', 'auth', 'vehicles', 'offers-chat', 'subscriptions'].map((name) =>
    system.logText(name),
  );
  const written = [...logs, JSON.stringify(await owner.activity())].join();
  const secrets = [
    password,
    newPassword,
    guess,
    resetToken,
    owner.token,
    delegate.token,
    invitation,
    key,
    secret,
    ...confirmed.data.recoveryCodes,
  ];
  expect(secrets.filter((text) => written.includes(text))).toEqual([]);
  expect(written).not.toMatch(new RegExp(`\\b(${code}|${otp})\\b`));
});
