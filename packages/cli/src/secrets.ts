import { SERVICES } from '@forecourt/contracts';
import { hashOfInternalToken } from '@forecourt/platform/core';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { settingName } from './processes';

export type Secrets = Record<string, string>;

export const randomSecret = (bytes = 32) => randomBytes(bytes).toString('base64url');

export function generateSigningKeys(): Secrets {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return {
    JWT_PRIVATE_KEY: privateKey.export({ format: 'der', type: 'pkcs8' }).toString('base64url'),
    JWT_PUBLIC_KEY: publicKey.export({ format: 'der', type: 'spki' }).toString('base64url'),
  };
}

/** Each value fits on one line with no quoting, so it suits an env file or a Kubernetes Secret. */
export function generateSecrets(): Secrets {
  const tokens = [...SERVICES, 'cli'].map((caller) => ({ caller, token: randomSecret() }));
  return {
    ...generateSigningKeys(),
    ENCRYPTION_KEY: randomSecret(),
    INTERNAL_TOKEN_HASHES: tokens
      .map(({ caller, token }) => `${caller}:${hashOfInternalToken(token)}`)
      .join(),
    ...Object.fromEntries(tokens.map(({ caller, token }) => [settingName(caller, 'TOKEN'), token])),
  };
}

export function printSecrets(secrets: Secrets): void {
  for (const [name, value] of Object.entries(secrets)) console.log(`${name}=${value}`);
}
