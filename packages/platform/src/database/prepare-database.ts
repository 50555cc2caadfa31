import { mongo } from 'mongoose';
import {
  DEADLINE_MS,
  DEMO_MARK_ID,
  META_COLLECTION,
  RESTORING_MARK_ID,
  StartupError,
  databaseName,
} from '../core';
import type { ServiceConfig } from '../service-config';
import { migrate, type Migration } from './migrations';

export const CLIENT_OPTIONS = {
  writeConcern: { w: 'majority' },
  serverSelectionTimeoutMS: DEADLINE_MS,
} as const;

/** Checks that this service may use its database, and migrates it. */
export async function prepareDatabase(config: ServiceConfig, migrations: Migration[]) {
  const { MONGO_URL, DATA_PREFIX, FORECOURT_MODE } = config.settings;
  const client = await mongo.MongoClient.connect(MONGO_URL, CLIENT_OPTIONS).catch(
    (error: unknown) => {
      const reason = error instanceof Error ? error.message : 'no answer';
      throw new StartupError(`MongoDB cannot be used (${reason}). Start it, or mend MONGO_URL.`);
    },
  );
  try {
    const db = client.db(databaseName(DATA_PREFIX, config.service));
    if (FORECOURT_MODE === 'production') await refuseDemoData(db);
    await refuseUnfinishedRestore(db);
    await migrate(db, migrations);
  } finally {
    await client.close();
  }
}

export async function refuseUnfinishedRestore(db: mongo.Db): Promise<void> {
  if (await hasMark(db, RESTORING_MARK_ID)) {
    throw new StartupError(
      `A restore into ${db.databaseName} has not finished. Wait for it, or if it was ` +
        'interrupted run "forecourt restore" again.',
    );
  }
}

export async function refuseDemoData(db: mongo.Db): Promise<void> {
  if (await hasMark(db, DEMO_MARK_ID)) {
    throw new StartupError(
      `The database ${db.databaseName} holds demo accounts with a published password. ` +
        'Point MONGO_URL or DATA_PREFIX at other databases.',
    );
  }
}

async function hasMark(db: mongo.Db, _id: string): Promise<boolean> {
  return (await db.collection<{ _id: string }>(META_COLLECTION).findOne({ _id })) !== null;
}
