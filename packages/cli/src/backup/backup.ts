import { DiskStorage, STORAGE_SETTINGS } from '@forecourt/platform';
import { StartupError, readSettings, wholeNumberFromOne } from '@forecourt/platform/core';
import type { MongoClient } from 'mongodb';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { withMongo } from '../databases';
import { DATABASE_SETTINGS, deploymentEnvironment } from '../deployment';
import { explainFailure } from '../reasons';
import { FORMAT, writeManifest } from './manifest';
import { addBackup, prune } from './shelf';
import { Snapshot } from './snapshot';
import { noteKeysInUse, saveUploads } from './uploads';

const BACKUP_SETTINGS = {
  ...DATABASE_SETTINGS,
  ...STORAGE_SETTINGS,
  BACKUP_KEEP_DAYS: wholeNumberFromOne({
    default: undefined,
    desc: 'a whole number of days, from 1',
  }),
};

export async function backUp(folder: string, environment = deploymentEnvironment()) {
  const settings = readSettings(BACKUP_SETTINGS, environment);
  const { MONGO_URL, DATA_PREFIX, S3_BUCKET, UPLOADS_DIR = '' } = settings;
  if (!S3_BUCKET && !existsSync(UPLOADS_DIR)) {
    throw new StartupError(
      `UPLOADS_DIR (${UPLOADS_DIR}) does not exist. Set it to the vehicles service's folder.`,
    );
  }
  const disk = S3_BUCKET ? null : new DiskStorage(UPLOADS_DIR);
  const makeRoom = () => prune(resolve(folder), DATA_PREFIX, settings.BACKUP_KEEP_DAYS);

  // Before as well, or a disk that is full of old backups would fail every new one.
  await makeRoom();
  const path = await withMongo(MONGO_URL, (client) =>
    write(resolve(folder), client, DATA_PREFIX, disk),
  ).catch((error: unknown) => {
    throw new StartupError(`No backup was made. ${explainFailure(error)}`);
  });
  await makeRoom();

  if (S3_BUCKET) {
    console.log(
      `The photos in the bucket "${S3_BUCKET}" are NOT in this backup. Turn on the bucket's ` +
        'versioning, and keep deleted objects for as long as you keep backups.',
    );
  }
  console.log('The backup is whole. It holds no ENCRYPTION_KEY, so keep that safe too.');
  console.log(path);
  return path;
}

function write(folder: string, client: MongoClient, dataPrefix: string, disk: DiskStorage | null) {
  const takenAt = new Date();
  console.log(`Backing up the databases as of ${takenAt.toISOString()}…`);
  return addBackup(folder, takenAt, async (draft) => {
    const contents = await Snapshot.take(client, dataPrefix, async (snapshot) => {
      const databases = await snapshot.saveTo(draft);
      const sealedSamples = await snapshot.sealedSamples();
      if (disk) await noteKeysInUse(draft, snapshot.filesInUse());
      return { clusterTime: snapshot.clusterTime, databases, sealedSamples };
    });
    await writeManifest(draft, {
      format: FORMAT,
      takenAt: takenAt.toISOString(),
      dataPrefix,
      uploads: disk && (await saveUploads(draft, disk, takenAt)),
      ...contents,
    });
  });
}
