import { GENERATED, MAIL_SETTINGS, httpOrigin } from '@forecourt/platform';
import { makeExactValidator, str, type CleanedEnv } from 'envalid';
import { createPrivateKey, type KeyObject } from 'node:crypto';

const privateKey = makeExactValidator<KeyObject>((value) =>
  createPrivateKey({ key: Buffer.from(value, 'base64url'), format: 'der', type: 'pkcs8' }),
);

export const AUTH_SETTINGS = {
  ...MAIL_SETTINGS,
  JWT_PRIVATE_KEY: privateKey({ desc: GENERATED }),
  GEOCODING_API_KEY: str({ default: undefined, desc: "a key for Google's Geocoding API" }),
  GEOCODING_URL: httpOrigin({
    default: 'https://maps.googleapis.com',
    desc: 'an http:// or https:// address',
  }),
};

export type AuthSettings = CleanedEnv<typeof AUTH_SETTINGS>;
