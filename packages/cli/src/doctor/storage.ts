import {
  STORAGE_SETTINGS,
  newStorageKey,
  openStorage,
  type FileStorage,
} from '@forecourt/platform';
import { StartupError, readSettings } from '@forecourt/platform/core';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { reasonOf } from '../error-text';

const PROBE = Buffer.from('forecourt doctor');

export async function checkStorage(environment: NodeJS.ProcessEnv): Promise<string> {
  const settings = readSettings(STORAGE_SETTINGS, environment);
  const { S3_BUCKET, UPLOADS_DIR = '' } = settings;
  if (S3_BUCKET) await checkBucket(await openStorage(settings), S3_BUCKET);
  else await checkFolder(UPLOADS_DIR);
  const place = S3_BUCKET ? `the bucket "${S3_BUCKET}"` : UPLOADS_DIR;
  return `Wrote, read and deleted a file in ${place}.`;
}

/** Not through the storage, which would leave subfolders behind that belong to whoever ran this. */
export async function checkFolder(folder: string, { mayMake = false } = {}): Promise<void> {
  const path = join(folder, newStorageKey('tmp'));
  try {
    if (mayMake) await mkdir(folder, { recursive: true });
    await writeFile(path, PROBE, { flush: true });
    expectProbe(await readFile(path));
    await rm(path);
  } catch (error) {
    throw new StartupError(
      `${folder} cannot be used (${reasonOf(error)}). Set UPLOADS_DIR to a folder that exists, ` +
        'has room, and that this user may write to.',
    );
  }
}

export async function checkBucket(storage: FileStorage, bucket: string): Promise<void> {
  const key = newStorageKey('tmp');
  try {
    await storage.put(key, PROBE);
    const file = await storage.get(key).finally(() => storage.delete(key));
    expectProbe(file && (await buffer(file.content)));
  } catch (error) {
    throw new StartupError(
      `The bucket "${bucket}" cannot be used (${reasonOf((error as Error).cause ?? error)}). ` +
        'Check S3_ENDPOINT, and that the AWS credentials may read, write and delete there.',
    );
  }
}

function expectProbe(content: Buffer | null): void {
  if (!content?.equals(PROBE)) throw new Error('A file did not read back as it was written');
}
