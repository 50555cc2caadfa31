import { sign } from 'jsonwebtoken';
import { generateKeyPairSync } from 'node:crypto';
import { readSettings } from '../core';
import { SERVICE_SETTINGS, ServiceConfig } from '../service-config';
import { TokenStrategy } from './tokens';

const CLAIMS = { sid: 'a session', bid: 'a dealership' };

const [first, second, third] = [1, 2, 3].map(() => {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return {
    setting: publicKey.export({ format: 'der', type: 'spki' }).toString('base64url'),
    token: sign(CLAIMS, privateKey, { algorithm: 'RS256' }),
  };
});

function strategyFor(JWT_PUBLIC_KEY) {
  const specs = { JWT_PUBLIC_KEY: SERVICE_SETTINGS.JWT_PUBLIC_KEY };
  return new TokenStrategy(new ServiceConfig('auth', readSettings(specs, { JWT_PUBLIC_KEY })));
}

const inRequest = (strategy, token) =>
  new Promise((success, fail) => {
    const attempt = Object.assign(Object.create(strategy), { success, fail, error: fail });
    attempt.authenticate({ headers: { authorization: `Bearer ${token}` } });
  });

const inHandshake = async (strategy, token) => strategy.read(`Bearer ${token}`);

describe.each([
  ['a request', inRequest],
  ["a socket's handshake", inHandshake],
])('a token in %s', (_place, read) => {
  const both = strategyFor(`${first.setting}, ${second.setting}`);

  test('is taken if any listed key signed it', async () => {
    expect(await read(both, first.token)).toEqual(CLAIMS);
    expect(await read(both, second.token)).toEqual(CLAIMS);
  });

  test('is refused once its key has left the list', async () => {
    const one = strategyFor(second.setting);
    expect(await read(one, second.token)).toEqual(CLAIMS);
    await expect(read(one, first.token)).rejects.toThrow();
  });

  test.each([
    ['signed by another key', third.token],
    ['not signed', sign(CLAIMS, null, { algorithm: 'none' })],
    ['signed by another algorithm', sign(CLAIMS, first.setting, { algorithm: 'HS256' })],
    ['malformed', 'a.b'],
  ])('is refused if %s', async (_fault, token) => {
    await expect(read(both, token)).rejects.toThrow();
  });
});
