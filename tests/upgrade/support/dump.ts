import { BSON, MongoClient } from 'mongodb';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { withLocalDatabase } from '../../../packages/cli/src/local/local-database';

const DAY_MS = 86_400_000;

/** Runs `use` on a data folder's own MongoDB, with no service on it. */
export async function withFolderDatabases(dataDir, use) {
  process.env.FORECOURT_DATA_DIR = dataDir;
  await withLocalDatabase(async ({ MONGO_URL }) => {
    const client = new MongoClient(MONGO_URL);
    const databaseOf = (service) => client.db(`forecourt_${service.replace('-', '_')}`);
    await use(databaseOf).finally(() => client.close());
  }).finally(() => delete process.env.FORECOURT_DATA_DIR);
}

/** What a release stored and answered, as `record.ts` wrote it down. */
export class Dump {
  constructor(readonly folder) {
    this.backup = join(folder, 'backup');
    this.manifest = this.readJson('backup/manifest.json');
    this.recorded = JSON.parse(gunzipSync(readFileSync(join(folder, 'recorded.json.gz'))));
    this.takenAt = Date.parse(this.manifest.takenAt);
    this.ageMs = Math.floor((Date.now() - this.takenAt) / DAY_MS) * DAY_MS;
  }

  /** Moves every date forward by the dump's age, or its sessions and offers would have run out. */
  refresh(value) {
    const later = (time) => new Date(+new Date(time) + this.ageMs);
    if (value instanceof Date) return later(value);
    if (Array.isArray(value)) return value.map((item) => this.refresh(item));
    if (typeof value === 'string') {
      return value.replace(/\b20\d\d-\d\d-\d\d(?!\d)/g, (day) =>
        later(day).toISOString().slice(0, 10),
      );
    }
    // Stripe's times are in seconds.
    if (typeof value === 'number' && Math.abs(value * 1000 - this.takenAt) < 400 * DAY_MS) {
      return value + this.ageMs / 1000;
    }
    if (value?.constructor?.name !== 'Object') return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, this.refresh(item)]),
    );
  }

  /** What a data folder holds besides what a backup does. */
  writeFilesTo(dataDir) {
    const { secrets, sandbox } = this.recorded;
    writeFileSync(join(dataDir, 'secrets.json'), JSON.stringify(secrets));
    writeFileSync(join(dataDir, 'stripe-sandbox.json'), JSON.stringify(this.refresh(sandbox)));
  }

  /** Makes the data folder again, without `forecourt restore`, which migrates and revokes. */
  async writeFolderTo(dataDir) {
    this.writeFilesTo(dataDir);
    cpSync(join(this.backup, 'uploads'), join(dataDir, 'uploads'), { recursive: true });
    await withFolderDatabases(dataDir, async (databaseOf) => {
      for (const [service, { collections }] of Object.entries(this.manifest.databases)) {
        const db = databaseOf(service);
        for (const { name, options, indexes } of BSON.EJSON.deserialize({ collections })
          .collections) {
          const collection = await db.createCollection(name, options);
          if (indexes.length > 0) await db.command({ createIndexes: name, indexes });
          const documents = this.refresh(this.documentsOf(service, name));
          if (documents.length > 0) await collection.insertMany(documents);
        }
      }
    });
  }

  documentsOf(service, collection) {
    const bytes = gunzipSync(readFileSync(join(this.backup, service, `${collection}.bson.gz`)));
    const documents = [];
    for (let at = 0; at < bytes.length;) {
      at = BSON.deserializeStream(bytes, at, 1, documents, documents.length, {});
    }
    return documents;
  }

  readJson(name) {
    return JSON.parse(readFileSync(join(this.folder, name), 'utf8'));
  }
}
