import { DEADLINE_MS, StartupError } from '@forecourt/platform/core';
import { MongoClient, type Db } from 'mongodb';
import { totalmem } from 'node:os';
import { readRedisInfo } from '../redis-info';
import type { DataFolder } from './data-folder';
import { LOOPBACK, choosePort } from './ports';
import { findMongodFor, findOrProvision } from './programs';
import type { LocalSettings } from './settings';
import type { Supervisor } from './supervisor';

const REPLICA_SET = 'rs0';

/** It fills only as needed. In 1 GB, a sync of 100,000 cars spends much of its time evicting. */
const MONGO_CACHE_GB = Math.min(4, Math.max(1, Math.round(totalmem() / 2 ** 30 / 4)));

/** The mongod of a run that was killed may hold the folder for a few seconds more. */
const MONGO_TRIES = 8;

/** Returns the address of a MongoDB replica set that is ready for writes. */
export async function startMongo(
  settings: LocalSettings,
  folder: DataFolder,
  supervisor: Supervisor,
) {
  if (settings.mongoUrl) return checkGivenMongo(settings.mongoUrl);

  const dbPath = folder.subfolder('mongodb');
  const launcher = await findMongodFor(dbPath, settings.cacheDir);
  // A replica set remembers its port, and starts sooner on the same one.
  const earlier = folder.read('mongodb.json') as { port: number } | undefined;
  const { port } = folder.write('mongodb.json', { port: await choosePort(earlier?.port) });
  const launch = launcher(dbPath, port, ({ dir, bind }) => [
    ...['--dbpath', dir, '--bind_ip', bind, '--port', String(port), '--nounixsocket', '--quiet'],
    ...['--replSet', REPLICA_SET, '--oplogSize', '256'],
    ...['--wiredTigerCacheSizeGB', String(MONGO_CACHE_GB)],
    // Otherwise it waits 15 s at shutdown for other members, of which there are none.
    ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=100'],
  ]);

  const host = `${LOOPBACK}:${port}`;
  const url = `mongodb://${host}/?directConnection=true`;
  const isReady = () =>
    withAdmin(url, 200, (admin) => becomePrimary(admin, host)).catch(() => false);
  await supervisor.add('store', 'mongodb', launch).start(isReady, MONGO_TRIES);
  return url;
}

async function becomePrimary(admin: Db, host: string): Promise<boolean> {
  if ((await admin.command({ hello: 1 })).isWritablePrimary) return true;

  const config = { _id: REPLICA_SET, members: [{ _id: 0, host }] };
  const stored = await admin.client
    .db('local')
    .collection<typeof config>('system.replset')
    .findOne();
  if (!stored) await admin.command({ replSetInitiate: config });
  else if (stored.members[0]?.host !== host) {
    await admin.command({ replSetReconfig: { ...stored, ...config }, force: true });
  }
  return false;
}

async function checkGivenMongo(url: string): Promise<string> {
  const hello = await withAdmin(url, DEADLINE_MS, (admin) => admin.command({ hello: 1 })).catch(
    (error: unknown) => {
      throw unreachable('MongoDB', 'MONGO_URL', error);
    },
  );
  if (!hello.setName && hello.msg !== 'isdbgrid') {
    throw new StartupError(
      'MONGO_URL names a MongoDB that is not a replica set, which transactions need. Start it ' +
        'with --replSet and initiate it, or unset MONGO_URL to have one started for you.',
    );
  }
  return url;
}

async function withAdmin<Result>(url: string, waitMs: number, use: (admin: Db) => Promise<Result>) {
  const client = new MongoClient(url, { serverSelectionTimeoutMS: waitMs });
  try {
    return await use(client.db('admin'));
  } finally {
    await client.close();
  }
}

/** Returns the address of a Redis that is ready. */
export async function startRedis(
  settings: LocalSettings,
  folder: DataFolder,
  supervisor: Supervisor,
) {
  if (settings.redisUrl) return checkGivenRedis(settings.redisUrl);

  const launcher = await findOrProvision('redis-server', settings.cacheDir);
  const port = await choosePort();
  // Nothing is saved: whatever Redis holds is rebuilt from MongoDB.
  const launch = launcher(folder.subfolder('redis'), port, ({ dir, bind }) => [
    ...['--dir', dir, '--bind', bind, '--port', String(port), '--protected-mode', 'no'],
    ...['--save', '', '--maxmemory-policy', 'noeviction'],
  ]);
  const url = `redis://${LOOPBACK}:${port}`;
  const isReady = () => readRedisInfo(url).then(Boolean, () => false);
  await supervisor.add('store', 'redis', launch).start(isReady);
  return url;
}

async function checkGivenRedis(url: string): Promise<string> {
  await readRedisInfo(url).catch((error: unknown) => {
    throw unreachable('Redis', 'REDIS_URL', error);
  });
  return url;
}

function unreachable(label: string, setting: string, error: unknown): StartupError {
  const reason = error instanceof Error ? error.message : 'no answer';
  return new StartupError(
    `${label} at ${setting} cannot be used (${reason}). Start it, or unset ${setting} to have ` +
      'one started for you.',
  );
}
