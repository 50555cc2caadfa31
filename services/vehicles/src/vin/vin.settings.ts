import { textMatching } from '@forecourt/platform';
import { makeExactValidator, str, type CleanedEnv } from 'envalid';

const baseUrl = makeExactValidator<string>((value) => {
  const { protocol, origin, pathname, href } = new URL(value);
  if (!/^https?:$/.test(protocol) || href !== origin + pathname) throw new Error('Not a base URL');
  return href.replace(/\/+$/, '');
});

export const VIN_SETTINGS = {
  VIN_PROVIDER: str({
    choices: ['offline', 'rapidapi', 'nhtsa'],
    default: 'offline',
    desc: 'offline, rapidapi or nhtsa',
  }),
  VIN_PROVIDER_URL: baseUrl({
    default: undefined,
    desc: 'an http:// or https:// address with no login or query',
  }),
  // A value that a header cannot hold would be quoted in the error that fetch throws.
  VIN_PROVIDER_KEY: textMatching(/^[!-~]+$/)({
    default: undefined,
    desc: "the provider's API key, with no spaces",
  }),
};

export type VinSettings = CleanedEnv<typeof VIN_SETTINGS>;
