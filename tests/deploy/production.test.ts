// No container runs here. The processes are started with the commands and settings that
// docker-compose.yml gives them, on the MongoDB, Redis and SMTP server of a local system.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, parseAllDocuments } from 'yaml';
import { choosePort } from '../../packages/cli/src/local/ports';
import { PROCESSES, settingName } from '../../packages/cli/src/processes';
import { readGatewaySettings } from '../../gateway/src/settings';
import { eventually } from '../support/eventually';
import { runMainJob } from '../support/main-job';
import { Marketplace } from '../support/marketplace';
import { feedWithPhotos, startPhotoHost, untilCopied } from '../support/photo-host';
import { FORECOURT, ROOT, System, launch } from '../support/system';

jest.setTimeout(240_000);

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const compose = parse(read('docker-compose.yml'), { merge: true });
const NAMES = Object.keys(PROCESSES);
const running = [];

let local, dotEnv, publicUrl, addresses, ports;

async function outputOf(args, settings) {
  const run = launch([...FORECOURT, ...args], settings);
  return { code: await run.exited, output: run.output.trim() };
}

/** A Compose service's environment, with only the hosts and ports changed. */
function environmentOf(name) {
  const interpolate = (value) =>
    value.replace(/^\$\{(\w+):[-?].*\}$/, (_all, key) => dotEnv[key] ?? '');
  const { MONGO_URL, REDIS_URL } = local.state.addresses;
  const given = Object.entries(compose.services[name].environment).map(([key, value]) => [
    key,
    { MONGO_URL, REDIS_URL }[key] ?? interpolate(value),
  ]);
  return {
    ...Object.fromEntries(given),
    ...addresses,
    ...ports[name],
    HOST: '127.0.0.1',
    DATA_PREFIX: 'production',
    UPLOADS_DIR: join(local.dataDir, 'production-uploads'),
  };
}

beforeAll(async () => {
  local = await System.start();
  [ports, addresses] = [{}, {}];
  for (const name of NAMES) {
    ports[name] = { PORT: String(await choosePort()), INTERNAL_PORT: String(await choosePort()) };
    addresses[settingName(name, 'URL')] = `http://127.0.0.1:${ports[name].PORT}`;
    addresses[settingName(name, 'INTERNAL_URL')] = `http://127.0.0.1:${ports[name].INTERNAL_PORT}`;
  }
  publicUrl = addresses.GATEWAY_URL;
  const secrets = (await outputOf(['secrets'])).output.split('\n').map((line) => line.split('='));
  dotEnv = {
    ...Object.fromEntries(secrets),
    PUBLIC_URL: publicUrl,
    SMTP_URL: local.state.addresses.SMTP_URL,
    MAIL_FROM: 'cars@example.test',
    OUTBOUND_ALLOW_HOSTS: '127.0.0.1',
  };
});

afterAll(async () => {
  for (const { child } of running) child.kill();
  await Promise.all(running.map(({ exited }) => exited));
  await local.dispose();
});

test('the processes of the Compose file run the main job, with no demo and no mailbox', async () => {
  for (const name of NAMES) {
    running.push(launch([...FORECOURT, ...compose.services[name].command], environmentOf(name)));
  }
  await eventually(async () => (await fetch(`${publicUrl}/health/ready`)).ok, {
    withinMs: 120_000,
  });

  const email = 'operator@example.test';
  const { output } = await outputOf(['create-operator', email], environmentOf('cli'));
  const market = new Marketplace(publicUrl, { email, password: output.split('\n').at(-1) });
  market.mailTo = (address) => new Marketplace(local.url).mailTo(address);

  expect((await market.visitor.get('/api/v1/listings')).body).toEqual([]);
  expect((await market.visitor.get('/dev/mail.json')).status).toBe(404);
  await runMainJob(market);

  const [dealer, host] = await Promise.all([market.dealer(), startPhotoHost()]);
  expect((await dealer.get('/api/v1/wallet')).data.connection).toBe('off');
  expect((await dealer.post('/api/v1/wallet/top-ups', { amount: 10 })).error.code).toBe(
    'billing_off',
  );
  try {
    await dealer.sync(host.serveFeed(feedWithPhotos([host.photo('front')])));
    await untilCopied(dealer, (await dealer.cars())[0]);
  } finally {
    await host.close();
  }
});

test.each([
  [
    'auth',
    { JWT_PRIVATE_KEY: '', ENCRYPTION_KEY: 'short' },
    /JWT_PRIVATE_KEY is missing.*ENCRYPTION_KEY is not valid/,
  ],
  ['vehicles', { DATA_PREFIX: 'forecourt' }, /holds demo accounts/],
  ['subscriptions', { STRIPE_SANDBOX_URL: 'http://127.0.0.1:1' }, /Unset STRIPE_SANDBOX_URL/],
  ['subscriptions', { STRIPE_SECRET_KEY: 'sk_test_none' }, /STRIPE_WEBHOOK_SECRET is missing/],
  ['gateway', { DEV_SERVER_URL: 'http://127.0.0.1:1' }, /Unset DEV_SERVER_URL/],
])('%s refuses to start with %j', async (name, settings, reason) => {
  const { code, output } = await outputOf(['serve', name], { ...environmentOf(name), ...settings });
  expect([code, JSON.parse(output).msg]).toEqual([1, expect.stringMatching(reason)]);
});

describe('the Kubernetes base', () => {
  const manifests = (name) =>
    parseAllDocuments(read(`k8s/base/${name}.yaml`)).map((each) => each.toJS());
  const containerOf = (name) => manifests(name)[0].spec.template.spec.containers[0];
  const FROM_CONFIG_MAP = /^(PUBLIC_URL|MAIL_FROM)$/;

  test.each(NAMES)('gives %s the command and the secrets that Compose does', (name) => {
    const { command, environment } = compose.services[name];
    const env = [
      ...containerOf(name).env,
      ...(name === 'gateway' ? [] : containerOf('every-service').env),
    ];
    const fromSecret = env
      .filter(({ valueFrom }) => !valueFrom.secretKeyRef.optional)
      .map(({ name, valueFrom }) => [name, valueFrom.secretKeyRef.key]);
    const required = Object.entries(environment)
      .filter(([key, value]) => !value.includes(':-') && !FROM_CONFIG_MAP.test(key))
      .map(([key, value]) => [key, /^\$\{(\w+)/.exec(value)?.[1] ?? key]);

    expect(containerOf(name).args).toEqual(command);
    expect(Object.fromEntries(fromSecret)).toEqual(Object.fromEntries(required));
  });

  test("has a Service for each of the gateway's default addresses", () => {
    const settings = readGatewaySettings({
      PUBLIC_URL: 'https://a.test',
      REDIS_URL: 'redis://redis',
    });
    const defaults = Object.values(settings).filter((value) => /^http:/.test(value));
    const served = NAMES.filter((name) => name !== 'gateway').flatMap((name) => {
      const { metadata, spec } = manifests(name).find(({ kind }) => kind === 'Service');
      return spec.ports.map(({ port }) => `http://${metadata.name}:${port}`);
    });
    expect(defaults.sort()).toEqual(served.sort());
  });
});
