import { SERVICES, type ServiceName } from '@forecourt/contracts';
import {
  latestVersion,
  refuseDemoData,
  refuseUnfinishedRestore,
  schemaVersionOf,
} from '@forecourt/platform';
import {
  DEADLINE_MS,
  PROCESS_SETTINGS,
  StartupError,
  databaseName,
  readSettings,
} from '@forecourt/platform/core';
import { MongoClient, MongoServerError, MongoServerSelectionError, type Db } from 'mongodb';
import { migrationsOf } from '../databases';
import { DATABASE_SETTINGS } from '../deployment';
import { reasonOf } from '../error-text';

const UNAUTHORIZED = 13;
const AUTHENTICATION_FAILED = 18;

interface Hello {
  setName?: string;
  /** Said by a member of a replica set that has not been initiated. */
  isreplicaset?: boolean;
  isWritablePrimary: boolean;
  msg?: string;
}

export async function checkMongo(environment: NodeJS.ProcessEnv): Promise<string> {
  const { MONGO_URL, DATA_PREFIX, FORECOURT_MODE } = readSettings(
    { ...DATABASE_SETTINGS, FORECOURT_MODE: PROCESS_SETTINGS.FORECOURT_MODE },
    environment,
  );
  let client: MongoClient | undefined;
  try {
    client = new MongoClient(MONGO_URL, { serverSelectionTimeoutMS: DEADLINE_MS });
    const hello = (await client.db('admin').command({ hello: 1 })) as Hello;
    checkTopology(hello);
    for (const service of SERVICES) {
      const db = client.db(databaseName(DATA_PREFIX, service));
      await refuseUnfinishedRestore(db);
      if (FORECOURT_MODE === 'production') await refuseDemoData(db);
      await checkVersion(db, service);
    }
    return `${hello.setName ?? 'The cluster'} has a writable primary, and the databases are up to date.`;
  } catch (error) {
    throw error instanceof StartupError ? error : new StartupError(explain(error));
  } finally {
    await client?.close();
  }
}

function checkTopology({ setName, isreplicaset, isWritablePrimary, msg }: Hello): void {
  if (isreplicaset) throw new StartupError('Its replica set is not initiated. Run rs.initiate().');
  if (!setName && msg !== 'isdbgrid') {
    throw new StartupError(
      'It is not a replica set, which transactions need. Start it with --replSet and initiate it.',
    );
  }
  if (!isWritablePrimary) {
    throw new StartupError(
      'This member is not the primary. Name every member in MONGO_URL, without directConnection.',
    );
  }
}

async function checkVersion(db: Db, service: ServiceName): Promise<void> {
  const [version, known] = [await schemaVersionOf(db), latestVersion(await migrationsOf(service))];
  if (version === known) return;
  const remedy =
    version < known ? 'Run "forecourt migrate".' : 'Run the newer release that last opened it.';
  throw new StartupError(
    `${db.databaseName} is at version ${version}, and this release at ${known}. ${remedy}`,
  );
}

function explain(error: unknown): string {
  if (error instanceof MongoServerError && error.code === AUTHENTICATION_FAILED) {
    return 'The login is refused. Mend the user, password and authSource in MONGO_URL.';
  }
  if (error instanceof MongoServerError && error.code === UNAUTHORIZED) {
    return 'Access is refused. Put a user in MONGO_URL who has readWrite on the four databases.';
  }
  const members = error instanceof MongoServerSelectionError ? error.reason?.servers.values() : [];
  if ([...(members ?? [])].some(({ type }) => type.startsWith('RS'))) {
    return 'Its replica set has no primary. Initiate it, or start a majority of its members.';
  }
  return `It cannot be reached (${reasonOf(error)}). Start it, or mend MONGO_URL.`;
}
