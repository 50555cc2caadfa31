import { SERVICES, type ServiceName } from '@forecourt/contracts';
import { isBeingMigrated, refuseUnfinishedRestore, schemaVersionOf } from '@forecourt/platform';
import { META_COLLECTION, StartupError, databaseName } from '@forecourt/platform/core';
import {
  BSON,
  MongoServerError,
  type ClientSession,
  type Db,
  type Document,
  type MongoClient,
  type Timestamp,
} from 'mongodb';
import { backupRulesOf, byService } from '../databases';
import { saveCollection } from './collection-files';
import type { BackupWriter } from './backup-writer';
import { fileOf, type Manifest, type SavedCollection } from './manifest';
import { Progress } from './progress';

const SNAPSHOT_TOO_OLD = 239;
const SNAPSHOT_UNAVAILABLE = 246;

const canonical = (value: Document) => BSON.EJSON.serialize(value, { relaxed: false });

/** The four databases as they were at one cluster time. */
export class Snapshot {
  private constructor(
    private readonly client: MongoClient,
    private readonly prefix: string,
    private readonly session: ClientSession,
    readonly clusterTime: Manifest['clusterTime'],
  ) {}

  /** MongoDB keeps the past only for a while, so `read` should do nothing else that is slow. */
  static async take<Result>(
    client: MongoClient,
    prefix: string,
    read: (snapshot: Snapshot) => Promise<Result>,
  ): Promise<Result> {
    // The driver sends the time of this session's first read as `atClusterTime` with every other.
    const session = client.startSession({ snapshot: true });
    try {
      const { cursor } = (await client
        .db(databaseName(prefix, 'auth'))
        .command({ find: META_COLLECTION, singleBatch: true }, { session })) as {
        cursor: { atClusterTime?: Timestamp; firstBatch: unknown[] };
      };
      if (!cursor.atClusterTime || cursor.firstBatch.length === 0) {
        throw new StartupError(
          `There are no Forecourt databases under the prefix "${prefix}". Check MONGO_URL and ` +
            'DATA_PREFIX.',
        );
      }
      const { t, i } = cursor.atClusterTime;
      return await read(new Snapshot(client, prefix, session, { t, i }));
    } catch (error) {
      throw explained(error);
    } finally {
      await session.endSession();
    }
  }

  async saveTo(writer: BackupWriter): Promise<Manifest['databases']> {
    const schemas = await byService((service) => this.schemaOf(this.db(service)));
    return byService(async (service) => {
      const db = this.db(service);
      const progress = new Progress(db.databaseName, 'document');
      const collections: SavedCollection[] = [];
      for (const described of schemas[service].collections) {
        const [source, path] = [db.collection(described.name), fileOf(service, described.name)];
        const saved = await saveCollection(source, this.session, writer, path, progress);
        collections.push({ ...described, ...saved });
      }
      progress.finish();
      return { ...schemas[service], collections };
    });
  }

  async sealedSamples(): Promise<string[]> {
    const samples: string[] = [];
    for (const service of SERVICES) {
      const { sealedFields } = await backupRulesOf(service);
      for (const [name, field] of Object.entries({ ...sealedFields, outbox: 'payload' })) {
        // The newest, since older ones may date from a key that was lost.
        const record = await this.db(service)
          .collection(name)
          .findOne({ [field]: { $type: 'string' } }, { session: this.session, sort: { _id: -1 } });
        if (record) samples.push(record[field] as string);
      }
    }
    return samples;
  }

  async *filesInUse(): AsyncGenerator<string> {
    for (const service of SERVICES) {
      yield* (await backupRulesOf(service)).filesInUse?.(this.db(service), this.session) ?? [];
    }
  }

  /** Collections and indexes cannot be listed as of a time, but only a migration changes them. */
  private async schemaOf(db: Db) {
    await refuseUnfinishedRestore(db);
    const schemaVersion = await schemaVersionOf(db, this.session);
    const listed = await db.listCollections({ type: 'collection' }, { nameOnly: false }).toArray();
    const collections = [];
    for (const { name, options = {} } of listed) {
      if (name.startsWith('system.')) continue;
      const indexes = (await db.collection(name).indexes()).map(canonical);
      collections.push({ name, options: canonical(options), indexes });
    }
    if ((await isBeingMigrated(db)) || (await schemaVersionOf(db)) !== schemaVersion) {
      throw migrationInProgress();
    }
    collections.sort((one, other) => one.name.localeCompare(other.name));
    return { schemaVersion, collections };
  }

  private db(service: ServiceName): Db {
    return this.client.db(databaseName(this.prefix, service));
  }
}

const migrationInProgress = () =>
  new StartupError('A migration is changing the databases. Back up again when it has finished.');

function explained(error: unknown): unknown {
  if (!(error instanceof MongoServerError)) return error;
  if (error.code === SNAPSHOT_UNAVAILABLE) return migrationInProgress();
  if (error.code !== SNAPSHOT_TOO_OLD) return error;
  return new StartupError(
    'The snapshot expired before the databases were read to their end. Give MongoDB a ' +
      'minSnapshotHistoryWindowInSeconds longer than that takes, on every member: ' +
      'db.adminCommand({setParameter: 1, minSnapshotHistoryWindowInSeconds: 3600}).',
  );
}
