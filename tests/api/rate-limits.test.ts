import { LIMITS } from '@forecourt/contracts';
import { choosePort, loopbackUrl } from '../../packages/cli/src/local/ports';
import { Client } from '../support/client';
import { eventually } from '../support/eventually';
import { unique } from '../support/marketplace';
import { scrape } from '../support/metrics';
import { startGateway } from '../support/replicas';
import { system } from '../support/shared';

const LIMIT = LIMITS.signInCallsPerAddressPerMinute;

const gateways = [];
afterEach(() => gateways.splice(0).forEach((gateway) => gateway.kill()));

async function startLimiting(settings) {
  const port = await choosePort();
  const own = { RATE_LIMITS: 'on', METRICS_PORT: String(port) };
  const gateway = await startGateway(system, { ...own, ...settings });
  gateways.push(gateway);
  const state = { addresses: { GATEWAY_METRICS_URL: loopbackUrl(port) } };
  return {
    logIn: async () => (await new Client(gateway.url).post('/business/auth/v2/login', {})).status,
    redisUp: async () =>
      (await scrape({ state }, 'gateway')).value('forecourt_dependency_up', {
        dependency: 'redis',
      }),
  };
}

async function useUpLimit({ logIn }) {
  for (let call = 0; call < LIMIT; call += 1) expect(await logIn()).toBe(400);
}

test('a gateway that cannot reach Redis still limits, and its metrics say so', async () => {
  const gateway = await startLimiting({ REDIS_URL: `redis://127.0.0.1:${await choosePort()}` });
  await useUpLimit(gateway);
  expect([await gateway.logIn(), await gateway.redisUp()]).toEqual([429, 0]);
});

test('gateways that reach it share the count', async () => {
  const settings = { DATA_PREFIX: `t${unique()}` };
  const both = [await startLimiting(settings), await startLimiting(settings)];
  for (const { redisUp } of both) await eventually(async () => (await redisUp()) === 1);
  await useUpLimit(both[0]);
  expect(await both[1].logIn()).toBe(429);
});
