import {
  GENERATED,
  MAIL_SETTINGS,
  StartupError,
  httpOrigin,
  type ServiceSettings,
} from '@forecourt/platform';
import { makeExactValidator, str, type CleanedEnv } from 'envalid';
import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';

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

/** Otherwise every login would succeed, and give a token that no service takes. */
export function checkSettings(settings: ServiceSettings & AuthSettings): void {
  const own = createPublicKey(settings.JWT_PRIVATE_KEY);
  if (!settings.JWT_PUBLIC_KEY.some((key) => key.equals(own))) {
    throw new StartupError(
      'JWT_PRIVATE_KEY matches no key in JWT_PUBLIC_KEY. Add its public key to that list, ' +
        'for every service, before signing with it.',
    );
  }
}
