import { STORAGE_SETTINGS, openStorage } from '@forecourt/platform';
import { StartupError, readSettings, secret, wholeNumberFromOne } from '@forecourt/platform/core';
import type { CleanedEnv } from 'envalid';
import type { MongoClient } from 'mongodb';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { withMongo } from '../databases';
import { DATABASE_SETTINGS, deploymentEnvironment } from '../deployment';
import { explainFailure } from '../error-text';
import { BackupCipher } from './backup-cipher';
import { keyFits } from './backup-reader';
import { BackupWriter } from './backup-writer';
import { FORMAT, writeManifest } from './manifest';
import { addBackup, lastBackup, prune } from './backup-folder';
import { Snapshot } from './snapshot';
import { noteKeysInUse, saveUploads } from './uploads';

const BACKUP_SETTINGS = {
  ...DATABASE_SETTINGS,
  ...STORAGE_SETTINGS,
  ENCRYPTION_KEY: secret({ desc: 'the one that the services have, to encrypt the backup with' }),
  BACKUP_KEEP_DAYS: wholeNumberFromOne({
    default: undefined,
    desc: 'a whole number of days, from 1',
  }),
};

const OTHER_KEY =
  'Warning: this ENCRYPTION_KEY opens none of the stored secrets, so it may not be the one that ' +
  'the services have. Only this key will open the backup.';

type Settings = CleanedEnv<typeof BACKUP_SETTINGS>;

export async function backUp(folder: string, environment = deploymentEnvironment()) {
  const settings = readSettings(BACKUP_SETTINGS, environment);
  const { MONGO_URL, DATA_PREFIX, S3_BUCKET, UPLOADS_DIR = '' } = settings;
  if (!S3_BUCKET && !existsSync(UPLOADS_DIR)) {
    throw new StartupError(
      `UPLOADS_DIR (${UPLOADS_DIR}) does not exist. Set it to the vehicles service's folder.`,
    );
  }
  const makeRoom = () => prune(resolve(folder), DATA_PREFIX, settings.BACKUP_KEEP_DAYS);

  // Before as well, or a disk that is full of old backups would fail every new one.
  await makeRoom();
  const path = await withMongo(MONGO_URL, (client) =>
    write(resolve(folder), client, settings),
  ).catch((error: unknown) => {
    throw new StartupError(`No backup was made. ${explainFailure(error)}`);
  });
  await makeRoom();

  const where =
    environment.FORECOURT_MODE === 'local' ? " (in the data folder's secrets.json)" : '';
  console.log(
    `The backup is whole, and encrypted. It cannot be restored without ENCRYPTION_KEY${where}, ` +
      'so keep a copy of that somewhere else.',
  );
  console.log(path);
  return path;
}

async function write(folder: string, client: MongoClient, settings: Settings): Promise<string> {
  const { DATA_PREFIX: dataPrefix, ENCRYPTION_KEY, S3_BUCKET } = settings;
  const photos = {
    storage: await openStorage(settings),
    name: S3_BUCKET ? `The bucket "${S3_BUCKET}"` : 'UPLOADS_DIR',
  };
  const cipher = new BackupCipher(ENCRYPTION_KEY);
  const earlier = await lastBackup(folder, dataPrefix);
  const takenAt = new Date();
  console.log(`Backing up the databases as of ${takenAt.toISOString()}…`);

  return addBackup(folder, takenAt, async (draftFolder) => {
    const writer = new BackupWriter(draftFolder, cipher, earlier);
    const contents = await Snapshot.take(client, dataPrefix, async (snapshot) => {
      const databases = await snapshot.saveTo(writer);
      // No refusal, since the stored secrets may all date from a key that was lost.
      if (!keyFits(await snapshot.sealedSamples(), ENCRYPTION_KEY)) console.warn(OTHER_KEY);
      await noteKeysInUse(writer, snapshot.filesInUse());
      return { clusterTime: snapshot.clusterTime, databases };
    });
    await writeManifest(writer, {
      format: FORMAT,
      takenAt: takenAt.toISOString(),
      dataPrefix,
      keyId: cipher.keyId,
      uploads: await saveUploads(writer, photos, takenAt),
      ...contents,
    });
  });
}
