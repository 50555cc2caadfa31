import { readGatewaySettings } from '../../../gateway/src/settings';

const defaults = readGatewaySettings({ PUBLIC_URL: 'https://a.test', REDIS_URL: 'redis://redis' });

/** Where a process looks for the others, as `[setting, URL]`, given its environment. */
export const addressesIn = (env) =>
  Object.entries(defaults)
    .filter(([, value]) => /^http:/.test(value))
    .map(([name, value]) => [name, new URL(env[name] ?? String(value))]);
