import { SERVICES, type ServiceName } from '@forecourt/contracts';
import { META_COLLECTION, StartupError, databaseName } from '@forecourt/platform/core';
import type { BackupRules, Migration } from '@forecourt/platform';
import { MongoClient, MongoNetworkError, MongoServerSelectionError, type Db } from 'mongodb';
import { setTimeout as delay } from 'node:timers/promises';
import { reasonOf } from './error-text';
import { loadFromService } from './processes';

/** Long enough for a MongoDB that was started at the same moment to elect its primary. */
const STARTING_MS = 60_000;
const ATTEMPT_MS = 2000;

export async function migrationsOf(service: ServiceName): Promise<Migration[]> {
  return (await loadFromService<{ MIGRATIONS: Migration[] }>(service, 'migrations')).MIGRATIONS;
}

export async function backupRulesOf(service: ServiceName): Promise<BackupRules> {
  const loaded = await loadFromService<{ BACKUP_RULES: BackupRules }>(service, 'backup-rules');
  return loaded.BACKUP_RULES;
}

export const databasesOf = (client: MongoClient, prefix: string) =>
  SERVICES.map((service) => client.db(databaseName(prefix, service)));

export async function recordCollections(db: Db) {
  return (await db.collections()).filter(
    ({ collectionName: name }) => name !== META_COLLECTION && !name.startsWith('system.'),
  );
}

/** One service after another. */
export async function byService<Result>(work: (service: ServiceName) => Promise<Result>) {
  const results: Partial<Record<ServiceName, Result>> = {};
  for (const service of SERVICES) results[service] = await work(service);
  return results as Record<ServiceName, Result>;
}

/** Waits for a writable primary, and closes the connection when `use` is done. */
export async function withMongo<Result>(
  url: string,
  use: (client: MongoClient) => Promise<Result>,
  waitMs = STARTING_MS,
): Promise<Result> {
  await untilWritable(url, waitMs);
  const client = new MongoClient(url, {
    writeConcern: { w: 'majority' },
    readPreference: 'primary',
  });
  try {
    return await use(client);
  } finally {
    await client.close();
  }
}

async function untilWritable(url: string, waitMs: number): Promise<void> {
  const giveUpAt = Date.now() + waitMs;
  for (let attempt = 1; ; attempt++) {
    const obstacle = await whyNotWritable(url);
    if (!obstacle) return;
    if (Date.now() > giveUpAt) throw unusable(obstacle);
    if (attempt === 1) console.log(`Waiting up to ${waitMs / 1000} s for MongoDB (${obstacle})…`);
    await delay(ATTEMPT_MS / 4);
  }
}

/** Returns only what may pass with time. A refused login, for one, is thrown. */
async function whyNotWritable(url: string): Promise<string | undefined> {
  let client: MongoClient | undefined;
  try {
    client = new MongoClient(url, { serverSelectionTimeoutMS: ATTEMPT_MS });
    const hello = await client.db('admin').command({ hello: 1 });
    if (hello.isWritablePrimary && !hello.setName && hello.msg !== 'isdbgrid') {
      throw new Error('it is not a replica set');
    }
    return hello.isWritablePrimary ? undefined : 'it is not a writable primary';
  } catch (error) {
    if (error instanceof MongoServerSelectionError || error instanceof MongoNetworkError) {
      return reasonOf(error);
    }
    throw unusable(reasonOf(error));
  } finally {
    await client?.close();
  }
}

const unusable = (reason: string) =>
  new StartupError(`MongoDB cannot be used (${reason}). Start it, or mend MONGO_URL.`);
