import type { mongo } from 'mongoose';
import { setTimeout as delay } from 'node:timers/promises';
import { META_COLLECTION, MIGRATION_LOCK_ID, SCHEMA_ID, StartupError, log } from '../core';
import { Lease } from './lease';
import { isDuplicateKey } from './records';

export interface Migration {
  /** The first is the baseline, and the rest follow it with no gaps. A released one is never edited. */
  number: number;
  summary: string;
  /** Must be safe to repeat: a crash can come between the work and its record. */
  up(db: mongo.Db): Promise<void>;
}

interface Meta {
  _id: string;
  version?: number;
  leaseId?: string;
  until?: Date;
}

const LOCK_MS = 10_000;
const LOCK_RETRY_MS = 100;

export const latestVersion = (migrations: Migration[]) => migrations.at(-1)?.number ?? 0;

export async function schemaVersionOf(
  db: mongo.Db,
  session?: mongo.ClientSession,
): Promise<number> {
  const meta = db.collection<Meta>(META_COLLECTION);
  return (await meta.findOne({ _id: SCHEMA_ID }, { session }))?.version ?? 0;
}

export async function isBeingMigrated(db: mongo.Db): Promise<boolean> {
  const held = { _id: MIGRATION_LOCK_ID, until: { $gt: new Date() } };
  return (await db.collection<Meta>(META_COLLECTION).findOne(held)) !== null;
}

/** Brings a database up to the code's version. Replicas that start together take turns. */
export async function migrate(
  db: mongo.Db,
  migrations: Migration[],
  announce = (step: string) => log.info(step),
): Promise<void> {
  const baseline = migrations[0]?.number ?? 0;
  if (migrations.some(({ number }, index) => number !== baseline + index)) {
    throw new Error('Migrations must be numbered with no gaps');
  }
  const meta = db.collection<Meta>(META_COLLECTION);

  const pending = async () => {
    const version = await schemaVersionOf(db);
    if (version > latestVersion(migrations)) {
      throw new StartupError(
        `The database ${db.databaseName} is at version ${version}, but this release knows only ` +
          `${latestVersion(migrations)}. Run the newer release that last opened it.`,
      );
    }
    if (version > 0 && version < baseline) {
      throw new StartupError(
        `The database ${db.databaseName} is at version ${version}, which is older than the first ` +
          'release. Run "forecourt migrate" with that release (commit fa02d46) first.',
      );
    }
    return migrations.filter(({ number }) => number > version);
  };

  if ((await pending()).length === 0) return;
  await withLock(meta, async () => {
    for (const migration of await pending()) {
      announce(`Migration ${migration.number}: ${migration.summary}`);
      await migration.up(db);
      const version = migration.number;
      await meta.updateOne({ _id: SCHEMA_ID }, { $set: { version } }, { upsert: true });
    }
  });
}

async function withLock(meta: mongo.Collection<Meta>, work: () => Promise<void>): Promise<void> {
  const terms = { store: meta, field: 'until', ms: LOCK_MS };
  const take = () =>
    Lease.take<Meta>(terms, { _id: MIGRATION_LOCK_ID }, { upsert: true }).catch(
      (error: unknown) => {
        if (isDuplicateKey(error)) return null;
        throw error;
      },
    );

  let lease;
  while (!(lease = await take())) await delay(LOCK_RETRY_MS);
  try {
    await lease.hold(work);
  } finally {
    await meta.deleteOne(lease.filter);
  }
}

/** Creates collections with their indexes. Transactions need them to exist beforehand. */
export async function createCollections(
  db: mongo.Db,
  indexesByCollection: Record<string, mongo.IndexDescription[]>,
): Promise<void> {
  for (const [name, indexes] of Object.entries(indexesByCollection)) {
    const collection = await db.createCollection(name);
    if (indexes.length > 0) await collection.createIndexes(indexes);
  }
}
