import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, choosePort, loopbackUrl } from '../../../packages/cli/src/local/ports';
import { serviceOf, settingName } from '../../../packages/cli/src/processes';
import { generateSecrets } from '../../../packages/cli/src/secrets';
import { ok } from '../../support/client';
import { Marketplace } from '../../support/marketplace';
import { PROCESS_NAMES } from '../../support/process-names';
import { FORECOURT, launch } from '../../support/system';
import { openFrontDoor } from './front-door';
import { MailServer } from './mail-server';
import { Program } from './program';
import { startRedis } from './redis-server';
import { ReplicaSet } from './replica-set';
import { startStripe } from './stripe';

const OPERATOR = 'operator@example.test';

/**
 * The product in production mode. Each process has two listed addresses, of which one is in use,
 * so that a kill is a real outage and a rolling restart can start the new before it stops the old.
 */
export class Deployment {
  secrets = generateSecrets();
  slots = {};

  constructor(readonly folder) {}

  async setUp() {
    for (const name of PROCESS_NAMES) {
      this.slots[name] = [await this.newSlot(name), await this.newSlot(name)];
    }
    this.door = await openFrontDoor(this.slots.gateway.map(({ port }) => port));
    this.url = this.door.url;
    this.mail = new MailServer(await choosePort());
    await this.mail.start();
    this.stripe = await startStripe(this.folder, this.url);
    await this.newStores(3);
    await this.forecourt('migrate');
    await this.startAll();

    await this.forecourt('create-plans');
    const password = await this.forecourt('create-operator', OPERATOR);
    this.market = new Marketplace(this.url, { email: OPERATOR, password });
    this.market.mailTo = async (address) => this.mail.to(address);
  }

  async tearDown() {
    await Program.killAll();
    this.door?.close();
    await Promise.all([this.mail?.stop(), this.stripe?.close()]);
  }

  /** An empty MongoDB, Redis and folder of uploads. */
  async newStores(members) {
    this.uploads = mkdtempSync(join(this.folder, 'uploads-'));
    [this.mongo, this.redis] = await Promise.all([
      ReplicaSet.start(this.folder, members),
      startRedis(this.folder),
    ]);
  }

  async startAll() {
    await Promise.all(PROCESS_NAMES.map((name) => this.slots[name][0].program.start()));
    await ok(new Marketplace(this.url).visitor.get('/health/ready'));
  }

  /** The replica that runs, and the one that does not. */
  replicasOf(name) {
    const programs = this.slots[name].map(({ program }) => program);
    return programs[0].isRunning ? programs : programs.reverse();
  }

  /** Runs a command to its end, and answers the last line that it printed. */
  async forecourt(...args) {
    const run = launch([...FORECOURT, ...args], this.settingsOf('cli'));
    if ((await run.exited) !== 0) throw new Error(`${args[0]} failed:\n${run.output}`);
    return run.output.trim().split('\n').at(-1);
  }

  async newSlot(name) {
    const [port, internalPort] = [await choosePort(), await choosePort()];
    const [command, ...args] = [...FORECOURT, 'serve', name];
    const own = { PORT: String(port), INTERNAL_PORT: String(internalPort) };
    const probe =
      name === 'gateway'
        ? `${loopbackUrl(port)}/health/live`
        : `${loopbackUrl(internalPort)}/health/ready`;
    const program = new Program(
      join(this.folder, `${name}.log`),
      () => ({ command, args, env: { ...this.settingsOf(name), ...own } }),
      async () => (await fetch(probe)).ok,
    );
    return { port, internalPort, program };
  }

  settingsOf(name) {
    const addresses = Object.entries(this.slots).flatMap(([owner, slots]) => [
      [settingName(owner, 'URL'), slots.map(({ port }) => loopbackUrl(port)).join()],
      [
        settingName(owner, 'INTERNAL_URL'),
        slots.map(({ internalPort }) => loopbackUrl(internalPort)).join(),
      ],
    ]);
    return {
      ...this.secrets,
      ...Object.fromEntries(addresses),
      NODE_ENV: 'production',
      HOST: LOOPBACK,
      PUBLIC_URL: this.url,
      MONGO_URL: this.mongo.url,
      REDIS_URL: this.redis.url,
      SMTP_URL: this.mail.url,
      MAIL_FROM: 'cars@example.test',
      UPLOADS_DIR: this.uploads,
      OUTBOUND_ALLOW_HOSTS: LOOPBACK,
      INTERNAL_TOKEN: this.secrets[settingName(serviceOf(name), 'TOKEN')],
      ...(name === 'subscriptions' && this.stripe.settings),
    };
  }
}
