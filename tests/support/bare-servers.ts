import { MongoClient } from 'mongodb';
import { rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { LOOPBACK, choosePort } from '../../packages/cli/src/local/ports';
import { findOrProvision } from '../../packages/cli/src/local/programs';
import { readLocalSettings } from '../../packages/cli/src/local/settings';
import { SupervisedProcess } from '../../packages/cli/src/local/supervised-process';
import { eventually } from './eventually';
import { temporaryFolder } from './system';

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });

async function startServer(program, argsFor) {
  const [folder, port] = [temporaryFolder(), await choosePort()];
  const launcher = await findOrProvision(program, readLocalSettings().cacheDir);
  const launch = launcher(folder, port, (place) => [...argsFor(place), '--port', String(port)]);
  const server = new SupervisedProcess(program, launch, join(folder, 'log'), () => undefined);
  await server.start(() => isListening(port));
  return {
    host: `${LOOPBACK}:${port}`,
    async dispose() {
      const stopped = server.stop();
      process.kill(server.pid, 'SIGKILL');
      await stopped;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A MongoDB of the test's own, with no marketplace on it. */
export async function startMongod(...args) {
  const server = await startServer('mongod', ({ dir, bind }) => [
    ...['--dbpath', dir, '--bind_ip', bind, '--nounixsocket', '--quiet', ...args],
  ]);
  const url = `mongodb://${server.host}/?directConnection=true`;
  const client = new MongoClient(url, { writeConcern: { w: 'majority' } });
  const admin = client.db('admin');
  return {
    host: server.host,
    url,
    client,
    admin,
    /** For one that was started with `--replSet rs0`. */
    async initiate() {
      const members = [{ _id: 0, host: server.host }];
      await admin.command({ replSetInitiate: { _id: 'rs0', members } });
      await eventually(async () => (await admin.command({ hello: 1 })).isWritablePrimary);
    },
    dispose: () => client.close().then(server.dispose),
  };
}

export const startRedisServer = (...args) =>
  startServer('redis-server', ({ dir, bind }) => ['--dir', dir, '--bind', bind, ...args]);
