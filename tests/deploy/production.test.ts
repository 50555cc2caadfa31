// No container runs here. The Dockerfile's steps are replayed in a folder, and the processes are
// started from the result with the commands and settings that Compose and Kubernetes would give.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { choosePort } from '../../packages/cli/src/local/ports';
import { generateSigningKeys } from '../../packages/cli/src/secrets';
import { Client, ok } from '../support/client';
import { eventually } from '../support/eventually';
import { runMainJob } from '../support/main-job';
import { Marketplace, uniqueEmail } from '../support/marketplace';
import { feedWithPhotos, startPhotoHost, untilCopied } from '../support/photo-host';
import { PROCESS_NAMES } from '../support/process-names';
import { startS3Server } from '../support/s3-server';
import { closeSockets, connectSocket } from '../support/socket';
import { ROOT, temporaryFolder } from '../support/system';
import { composeConfig, composePlan } from './support/compose';
import { Deployment } from './support/deployment';
import { isInBuildContext, replayDockerfile } from './support/image';
import { Manifests } from './support/manifests';
import { isSecret, operatorSettings } from './support/operator-settings';
import { startStores } from './support/stores';
import { parseEnvLines, run } from './support/tools';

jest.setTimeout(600_000);

let scratch, image, stores, demo, demoUrl, demoAddresses;

const prepare = (name) => Deployment.prepare(image, stores.urls, join(scratch, name));
const lastLine = (output) => output.split('\n').at(-1);

/** As `docker run --rm forecourt <command>`. */
async function printedBy(command) {
  const [program, ...args] = image.entrypoint;
  const options = { cwd: image.cwd, env: { ...image.env, PATH: image.PATH } };
  return parseEnvLines((await run(program, [...args, command], options)).stdout);
}

/** What an operator writes down. Mail goes to the demo's mailbox. */
const settingsFor = async (deployment, DATA_PREFIX) => ({
  ...(await printedBy('secrets')),
  PUBLIC_URL: deployment.url,
  SMTP_URL: demoAddresses.SMTP_URL,
  MAIL_FROM: 'cars@example.test',
  OUTBOUND_ALLOW_HOSTS: '127.0.0.1',
  DATA_PREFIX,
});

async function openMarket(deployment) {
  const email = 'operator@example.test';
  const password = lastLine(await deployment.succeed('cli', ['create-operator', email]));
  const market = new Marketplace(deployment.url, { email, password });
  market.mailTo = (address) => new Marketplace(demoUrl).mailTo(address);
  return market;
}

async function startDemo() {
  const DEMO_PORT = await choosePort();
  demo = await prepare('demo');
  demo.plan = composePlan(await composeConfig({ DEMO_PORT }, { services: ['demo'] }));
  const command = [...image.entrypoint, ...demo.plan.container('demo').args];
  const started = (demo.running.demo = demo.spawn(command, demo.settingsOf('demo')));
  const isUp = () => started.output.includes('Forecourt is ready');
  await eventually(() => isUp() || started.child.exitCode !== null, { withinMs: 300_000 });
  if (!isUp()) throw new Error(`The demo did not start:\n${started.output}`);
  demoUrl = `http://localhost:${DEMO_PORT}`;
  demoAddresses = JSON.parse(readFileSync(demo.pathOf('demo', '/data/run.json'))).addresses;
}

beforeAll(async () => {
  scratch = temporaryFolder();
  stores = await startStores(scratch);
  image = await replayDockerfile(scratch);
  await startDemo();
});

afterAll(async () => {
  await demo?.stop();
  await stores?.stop();
  await run('rm', ['-rf', scratch]);
});

describe('the image', () => {
  test('runs as a user that Kubernetes can tell is not root', () => {
    expect(image.user).toMatch(/^[1-9]\d*:[1-9]\d*$/);
  });

  test('has every production dependency, and no other', () => {
    const read = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
    const isThere = (path) => existsSync(image.pathOf(path));
    const missing = (names) =>
      Object.keys(names).filter((name) => !isThere(`node_modules/${name}`));
    expect(missing(read('package.json').dependencies)).toEqual([]);

    const { packages } = read('package-lock.json');
    const forDevelopment = Object.keys(packages).filter((path) => packages[path].dev);
    expect(forDevelopment).toContain('node_modules/jest');
    expect(forDevelopment.filter(isThere)).toEqual([]);
    expect(['node_modules/react', 'gateway/src', 'tests', 'monitoring'].filter(isThere)).toEqual(
      [],
    );
  });

  test("is built without an operator's secrets or data", () => {
    const paths = ['.env', 'secrets.env', 'k8s/ours/secrets.env', '.data', 'backups', 'site'];
    expect(paths.filter(isInBuildContext)).toEqual([]);
  });
});

describe('the demo profile', () => {
  test('is healthy, and has cars and an operator, with no settings', async () => {
    const market = new Marketplace(demoUrl);
    expect(await demo.checkHealth('demo')).toBe(0);
    expect((await market.visitor.get('/api/v1/listings')).body.length).toBeGreaterThan(0);
    expect((await (await market.operator()).get('/api/v1/operator/businesses')).status).toBe(200);
  });

  // Only Linux has a second loopback address, which stands for the container's own.
  (process.platform === 'linux' ? test : test.skip)(
    'opens only the gateway beyond 127.0.0.1, and that refuses another Host',
    async () => {
      const ask = (url) => fetch(`http://127.0.0.2:${new URL(url).port}/health/live`);
      expect(await (await ask(demoUrl)).json()).toMatchObject({ error: { code: 'unknown_host' } });
      await expect(ask(demoAddresses.AUTH_INTERNAL_URL)).rejects.toMatchObject({
        cause: { code: 'ECONNREFUSED' },
      });
    },
  );
});

describe('Compose', () => {
  let deployment, dotEnv, market;

  const planWith = async (settings) =>
    composePlan(await composeConfig(settings, { profiles: ['tools'] }));

  beforeAll(async () => {
    deployment = await prepare('compose');
    dotEnv = await settingsFor(deployment, 'compose');
    deployment.plan = await planWith(dotEnv);
    await deployment.succeed('migrate');
    await deployment.start();
    market = await openMarket(deployment);
  });
  afterAll(() => deployment?.stop());

  test('migrates before the services, which then have nothing left to migrate', () => {
    for (const { output } of Object.values(deployment.running)) {
      expect(output).not.toMatch(/Migration \d/);
    }
  });

  test('runs the main job, with no demo and no mailbox', async () => {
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

  test.each(PROCESS_NAMES)('finds %s healthy', async (name) => {
    expect(await deployment.checkHealth(name)).toBe(0);
  });

  test('runs doctor, backup and restore in the cli service', async () => {
    expect(await deployment.succeed('cli', ['doctor'])).toMatch(/MongoDB[^]*Redis/);
    const backup = lastLine(await deployment.succeed('cli', ['backup', '/backups']));
    expect(readdirSync(join(deployment.folder, 'backups'))).toEqual([basename(backup)]);

    const empty = await prepare('restored');
    empty.plan = await planWith({ ...dotEnv, DATA_PREFIX: 'restored' });
    expect(await empty.succeed('cli', ['restore', backup])).not.toMatch(/was not checked/);
    const photosIn = ({ folder }) =>
      readdirSync(join(folder, 'uploads'), { recursive: true })
        .filter((path) => /\.(jpg|webp)$/.test(path))
        .sort();
    expect(photosIn(deployment)).not.toEqual([]);
    expect(photosIn(empty)).toEqual(photosIn(deployment));
  });

  test('passes on every setting that a process reads', async () => {
    for (const name of [...PROCESS_NAMES, 'migrate', 'cli']) {
      const settings = operatorSettings(deployment.settingsReadBy(name)).filter(
        // Its own servers.
        (setting) => !(setting in stores.urls),
      );
      const given = Object.fromEntries(settings.map((setting) => [setting, `the ${setting}`]));
      expect([name, (await planWith(given)).container(name).env]).toMatchObject([name, given]);
    }
  });

  test('finds a stopped service unhealthy, and the gateway with it', async () => {
    expect(await deployment.stop(['subscriptions'])).toEqual([0]);
    expect(await deployment.checkHealth('subscriptions')).toBe(1);
    expect(await deployment.checkHealth('gateway')).toBe(1);
    await deployment.start(['subscriptions']);
  });

  test("keeps everyone logged in through the manual's change of signing key", async () => {
    const email = uniqueEmail();
    const [before, buyer] = [await market.dealer({ email }), await market.buyer()];
    const fresh = await printedBy('signing-keys');
    const JWT_PUBLIC_KEY = `${fresh.JWT_PUBLIC_KEY},${dotEnv.JWT_PUBLIC_KEY}`;

    const restartWith = async (settings, names) => {
      expect(await deployment.stop(names)).toEqual(names.map(() => 0));
      deployment.plan = await planWith({ ...dotEnv, ...settings });
      await deployment.start(names);
    };
    const routes = ['/api/v1/members', '/api/v1/vehicles', '/api/v1/offers', '/api/v1/wallet'];
    const expectStatus = async (dealer, status) => {
      const answers = await Promise.all(routes.map((route) => dealer.get(route)));
      expect(answers.map((answer) => answer.status)).toEqual(routes.map(() => status));
    };
    const apis = ['auth', 'vehicles', 'offers-chat', 'subscriptions'];

    await restartWith({ JWT_PUBLIC_KEY }, apis);
    await expectStatus(before, 200);

    await restartWith({ ...fresh, JWT_PUBLIC_KEY }, ['auth']);
    const after = await market.logIn(email);
    for (const dealer of [before, after]) await expectStatus(dealer, 200);
    try {
      for (const person of [before, after, buyer]) {
        expect((await connectSocket(person)).socket.connected).toBe(true);
      }
    } finally {
      closeSockets();
    }
    // As the portal does whenever it is opened.
    const { token } = await ok(before.post('/business/auth/check-auth-status', { email }));

    await restartWith(fresh, apis);
    await expectStatus(before, 401);
    await expectStatus(after, 200);
    await expectStatus(new Client(deployment.url, token), 200);
  });

  test.each([
    [
      'auth',
      'a missing secret and a bad one',
      { JWT_PRIVATE_KEY: '', ENCRYPTION_KEY: 'short' },
      /JWT_PRIVATE_KEY is missing.*ENCRYPTION_KEY is not valid/,
    ],
    [
      'auth',
      'a private key that is not listed',
      { JWT_PRIVATE_KEY: generateSigningKeys().JWT_PRIVATE_KEY },
      /JWT_PRIVATE_KEY matches no key in JWT_PUBLIC_KEY/,
    ],
    [
      'subscriptions',
      'a bad key in the list',
      { JWT_PUBLIC_KEY: `${generateSigningKeys().JWT_PUBLIC_KEY},cut-short` },
      /JWT_PUBLIC_KEY is not valid/,
    ],
    ['vehicles', "the demo's databases", { DATA_PREFIX: 'forecourt' }, /holds demo accounts/],
    [
      'subscriptions',
      'the sandbox',
      { STRIPE_SANDBOX_URL: 'http://127.0.0.1:1' },
      /Unset STRIPE_SANDBOX_URL/,
    ],
    [
      'subscriptions',
      'half of Stripe',
      { STRIPE_SECRET_KEY: 'sk_test_none' },
      /STRIPE_WEBHOOK_SECRET is missing/,
    ],
    ['gateway', 'the mailbox', { DEV_SERVER_URL: 'http://127.0.0.1:1' }, /Unset DEV_SERVER_URL/],
  ])('%s refuses to start with %s', async (name, _fault, settings, reason) => {
    const { code, output } = await deployment.finish(name, undefined, settings);
    expect([code, JSON.parse(output).msg]).toEqual([1, expect.stringMatching(reason)]);
  });
});

describe('the production overlay', () => {
  let deployment, manifests, s3, secret;

  /** Each setting goes where the manual says: into the Secret or the ConfigMap. */
  function planWith(settings) {
    const part = (wanted) =>
      Object.fromEntries(Object.entries(settings).filter(([name]) => isSecret(name) === wanted));
    return manifests.plan(part(true), part(false));
  }

  beforeAll(async () => {
    [deployment, manifests, s3] = await Promise.all([
      prepare('kubernetes'),
      Manifests.render('production'),
      startS3Server(),
    ]);
    const bucket = Object.entries(s3.settings).filter(([, value]) => value);
    secret = {
      ...(await settingsFor(deployment, 'kubernetes')),
      ...stores.urls,
      ...Object.fromEntries(bucket),
    };
    deployment.plan = planWith(secret);
    // An apply starts the Job and the Deployments at once.
    await Promise.all([deployment.succeed('migrate'), deployment.start()]);
  });
  afterAll(async () => {
    await deployment?.stop();
    await s3?.dispose();
  });

  test('runs the main job, with its photos in S3', async () => {
    await runMainJob(await openMarket(deployment));
    expect(await s3.list()).not.toEqual([]);
  });

  test.each(PROCESS_NAMES)('probes and scrapes %s where it answers', async (name) => {
    const { annotations } = manifests.pods[name].metadata;
    const [port, path] = ['port', 'path'].map((key) => annotations[`prometheus.io/${key}`]);
    for (const probe of deployment.plan.container(name).probes) {
      expect((await fetch(deployment.urlOf(name, probe.port) + probe.path)).status).toBe(200);
    }
    expect(await (await fetch(deployment.urlOf(name, port) + path)).text()).toMatch(/^# TYPE /m);
  });

  test('runs the nightly backup onto its volume, and doctor in the cli pod', async () => {
    const backup = lastLine(await deployment.succeed('backup'));
    expect(readdirSync(join(deployment.folder, 'backups'))).toEqual([basename(backup)]);
    expect(await deployment.succeed('cli', ['doctor'])).toMatch(/MongoDB[^]*Redis/);
  });

  test('passes on every setting that a process reads', () => {
    for (const name of [...PROCESS_NAMES, 'migrate', 'backup', 'cli']) {
      const settings = operatorSettings(deployment.settingsReadBy(name));
      const given = Object.fromEntries(settings.map((setting) => [setting, `the ${setting}`]));
      const { env } = planWith({ ...secret, ...given }).container(name);
      expect([name, env]).toMatchObject([name, given]);
    }
  });

  test('keeps the gateway in service while a service is down', async () => {
    expect(await deployment.stop(['subscriptions'])).toEqual([0]);
    for (const { port, path } of deployment.plan.container('gateway').probes) {
      expect((await fetch(deployment.urlOf('gateway', port) + path)).status).toBe(200);
    }
  });
});

test('nothing has written to the image, which both mount read-only', () => {
  expect(readdirSync(image.root).sort()).toEqual(['app', 'backups', 'data', 'uploads']);
  for (const path of ['/backups', '/data', '/uploads']) {
    expect(readdirSync(image.pathOf(path))).toEqual([]);
  }
});
