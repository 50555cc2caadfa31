import { SERVICES } from '@forecourt/contracts';
import { latestVersion, migrate, refuseUnfinishedRestore } from '@forecourt/platform';
import { databaseName, readSettings } from '@forecourt/platform/core';
import type { MongoClient } from 'mongodb';
import { migrationsOf, withMongo } from './databases';
import { DATABASE_SETTINGS, deploymentEnvironment } from './deployment';

export async function migrateCommand(): Promise<void> {
  const { MONGO_URL, DATA_PREFIX } = readSettings(DATABASE_SETTINGS, deploymentEnvironment());
  await withMongo(MONGO_URL, async (client) => {
    await refuseUnfinishedRestore(client.db(databaseName(DATA_PREFIX, 'auth')));
    await migrateDatabases(client, DATA_PREFIX);
  });
}

export async function migrateDatabases(client: MongoClient, prefix: string): Promise<void> {
  for (const service of SERVICES) {
    const db = client.db(databaseName(prefix, service));
    const migrations = await migrationsOf(service);
    await migrate(db, migrations, (step) => console.log(`${db.databaseName}: ${step}`));
    console.log(`${db.databaseName} is up to date, at version ${latestVersion(migrations)}.`);
  }
}
