import { SERVICES, type ServiceName } from '@forecourt/contracts';
import { newId } from '@forecourt/platform';
import {
  META_COLLECTION,
  MIGRATION_LOCK_ID,
  RESTORING_MARK_ID,
  StartupError,
  databaseName,
} from '@forecourt/platform/core';
import { BSON, type ClientSession, type Db, type Document, type MongoClient } from 'mongodb';
import { backupRulesOf, databasesOf, recordCollections } from '../databases';
import type { BackupReader } from './backup-reader';
import { readCollection } from './collection-files';
import { damaged, type SavedCollection, type SavedDatabase } from './manifest';
import { Progress } from './progress';

const MARK = { _id: RESTORING_MARK_ID };

const metaOf = (db: Db) => db.collection<{ _id: string; holder?: string }>(META_COLLECTION);
const fromCanonical = (value: Document) => BSON.EJSON.deserialize(value) as Document;

/** The four databases that a restore writes to. */
export class RestoreTarget {
  private readonly holder = newId();

  constructor(
    private readonly client: MongoClient,
    private readonly prefix: string,
  ) {}

  db(service: ServiceName): Db {
    return this.client.db(databaseName(this.prefix, service));
  }

  /** A running service would write among the restored records, and remembers who is logged in. */
  async refuseIfInUse(): Promise<void> {
    // A service connects under its database's name. Our own user's connections need no privilege.
    const appName = { $in: databasesOf(this.client, this.prefix).map((db) => db.databaseName) };
    const connection = await this.client
      .db('admin')
      .aggregate<{
        appName: string;
      }>([{ $currentOp: { idleConnections: true } }, { $match: { appName } }, { $limit: 1 }])
      .next();
    if (connection) {
      throw new StartupError(
        `A service is running on ${connection.appName}. Stop all services, the worker and search, ` +
          'or restore under another DATA_PREFIX.',
      );
    }
  }

  async refuseIfHoldingData(): Promise<void> {
    // What an interrupted restore has left is nobody's data.
    if (await metaOf(this.db('auth')).findOne(MARK)) return;
    for (const service of SERVICES) {
      const { bookkeeping = [] } = await backupRulesOf(service);
      for (const collection of await recordCollections(this.db(service))) {
        if (bookkeeping.includes(collection.collectionName)) continue;
        if (!(await collection.findOne({}, { projection: { _id: 1 } }))) continue;
        throw new StartupError(
          `${collection.namespace} holds data. Restore under another DATA_PREFIX, or add ` +
            '--replace to delete all that the four databases hold.',
        );
      }
    }
  }

  /** From here until `finish`, no service starts on these databases. */
  async begin(): Promise<void> {
    const mark = { $set: { holder: this.holder } };
    await this.inOneTransaction(async (db, session) => {
      await metaOf(db).updateOne(MARK, mark, { upsert: true, session });
    });
  }

  async finish(): Promise<void> {
    await this.inOneTransaction(async (db, session) => {
      const own = { ...MARK, holder: this.holder };
      if ((await metaOf(db).deleteOne(own, { session })).deletedCount === 0) {
        throw new StartupError('Another restore into these databases has begun.');
      }
    });
  }

  async load(backup: BackupReader, service: ServiceName, saved: SavedDatabase): Promise<void> {
    const db = this.db(service);
    const progress = new Progress(db.databaseName, 'document');
    for (const collection of await recordCollections(db)) await collection.drop();
    await metaOf(db).deleteMany({ _id: { $ne: RESTORING_MARK_ID } });
    for (const collection of saved.collections) {
      const path = backup.pathOf(service, collection.name);
      await loadCollection(db, collection, backup, path, progress);
    }
    await metaOf(db).deleteOne({ _id: MIGRATION_LOCK_ID });
    progress.finish();
  }

  private inOneTransaction(
    write: (db: Db, session: ClientSession) => Promise<void>,
  ): Promise<void> {
    return this.client.withSession((session) =>
      session.withTransaction(async () => {
        for (const db of databasesOf(this.client, this.prefix)) await write(db, session);
      }),
    );
  }
}

async function loadCollection(
  db: Db,
  saved: SavedCollection,
  backup: BackupReader,
  path: string,
  progress: Progress,
) {
  const { name, options, indexes, documents } = saved;
  if (name !== META_COLLECTION) await db.command({ create: name, ...fromCanonical(options) });

  let inserted = 0;
  for await (const batch of readCollection(backup.read(path))) {
    await db.collection(name).insertMany(batch);
    inserted += batch.length;
    progress.add(batch.length);
  }
  if (inserted !== documents) throw damaged(path, `has ${inserted} of ${documents} documents`);

  // Last, because building an index once is quicker than keeping it up.
  const others = indexes.map(fromCanonical).filter((index) => index.name !== '_id_');
  if (others.length > 0) await db.command({ createIndexes: name, indexes: others });
}
