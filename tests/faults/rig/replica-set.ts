import { MongoClient } from 'mongodb';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, choosePort } from '../../../packages/cli/src/local/ports';
import { findOrProvision } from '../../../packages/cli/src/local/programs';
import { readLocalSettings } from '../../../packages/cli/src/local/settings';
import { eventually } from '../../support/eventually';
import { Program } from './program';

const NAME = 'faults';
const STEP_UP = { replSetStepUp: 1 };

async function command(host, body) {
  const client = new MongoClient(`mongodb://${host}/?directConnection=true`, {
    serverSelectionTimeoutMS: 500,
  });
  try {
    return await client.db('admin').command(body);
  } finally {
    await client.close();
  }
}

export class ReplicaSet {
  constructor(readonly members) {
    this.url = `mongodb://${members.map(({ host }) => host)}/?replicaSet=${NAME}`;
  }

  static async start(folder, size) {
    const launcher = await findOrProvision('mongod', readLocalSettings().cacheDir);
    const members = [];
    while (members.length < size) {
      const port = await choosePort();
      const [host, path] = [`${LOOPBACK}:${port}`, join(folder, `mongodb-${port}`)];
      mkdirSync(path);
      const launch = launcher(path, port, ({ dir, bind }) => [
        ...['--dbpath', dir, '--bind_ip', bind, '--port', String(port), '--nounixsocket'],
        ...['--replSet', NAME, '--oplogSize', '128', '--wiredTigerCacheSizeGB', '0.5', '--quiet'],
      ]);
      const isUp = () => command(host, { ping: 1 });
      members.push({ host, program: new Program(`${path}.log`, () => launch, isUp) });
    }
    const set = new ReplicaSet(members);
    await set.launch();
    const config = { _id: NAME, members: members.map(({ host }, _id) => ({ _id, host })) };
    await command(members[0].host, { replSetInitiate: config });
    await set.elect();
    return set;
  }

  async launch() {
    await Promise.all(this.members.map(({ program }) => program.start()));
  }

  /** Spares the ten seconds that members wait before they call an election. */
  async elect() {
    await eventually(
      async () => (await this.primary()) ?? !(await command(this.members[0].host, STEP_UP)),
      { withinMs: 120_000, everyMs: 500 },
    );
  }

  async primary() {
    for (const { host } of this.members) {
      if ((await command(host, { hello: 1 })).isWritablePrimary) return host;
    }
  }

  async stepDown() {
    const before = await this.primary();
    await command(before, { replSetStepDown: 60, secondaryCatchUpPeriodSecs: 30 });
    await eventually(async () => ![before, undefined].includes(await this.primary()), {
      everyMs: 200,
    });
  }

  /** As a power cut does: all members at once, with no shutdown. */
  async kill() {
    await Promise.all(this.members.map(({ program }) => program.stop('SIGKILL')));
  }
}
