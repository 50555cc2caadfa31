import { GENERATED, MAIL_SETTINGS } from '@forecourt/platform';
import { makeExactValidator, type CleanedEnv } from 'envalid';
import { createPrivateKey, type KeyObject } from 'node:crypto';

const privateKey = makeExactValidator<KeyObject>((value) =>
  createPrivateKey({ key: Buffer.from(value, 'base64url'), format: 'der', type: 'pkcs8' }),
);

export const AUTH_SETTINGS = { ...MAIL_SETTINGS, JWT_PRIVATE_KEY: privateKey({ desc: GENERATED }) };

export type AuthSettings = CleanedEnv<typeof AUTH_SETTINGS>;
