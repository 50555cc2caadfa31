import { HOUR_MS, formatCount } from '@forecourt/contracts';
import {
  REMOVED_FILES_WAIT_MS,
  locationOf,
  type DiskStorage,
  type FileStorage,
} from '@forecourt/platform';
import { StartupError } from '@forecourt/platform/core';
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { linesOf, sideBySide, writePrivately } from './files';
import { UPLOADS_FOLDER, UPLOADS_LIST, checksumLine, type SavedUploads } from './manifest';
import { Progress } from './progress';

/** On disk, since there may be millions. It is gone before the backup is whole. */
const KEYS_IN_USE = 'keys-in-use';

/** With an hour to spare for clocks that differ. */
const COPY_WITHIN_MS = REMOVED_FILES_WAIT_MS - HOUR_MS;

const pathOf = (key: string) => `${UPLOADS_FOLDER}/${locationOf(key)}`;

export async function noteKeysInUse(backup: string, keys: AsyncIterable<string>): Promise<void> {
  async function* lines() {
    for await (const key of keys) yield `${key}\n`;
  }
  await writePrivately(join(backup, KEYS_IN_USE), lines());
}

/** Copies the files that are served, then those of the snapshot's that were removed meanwhile. */
export async function saveUploads(
  backup: string,
  disk: DiskStorage,
  takenAt: Date,
): Promise<SavedUploads> {
  const progress = new Progress('Photos', 'file');
  const missing = new Set<string>();
  let [bytes, found] = [0, 0];

  async function copy(key: string): Promise<string> {
    const file = await disk.getEvenIfRemoved(key);
    if (!file) return '';
    const sha256 = await writePrivately(join(backup, pathOf(key)), file.content);
    bytes += file.length;
    progress.add();
    return checksumLine(sha256, pathOf(key));
  }
  async function* list() {
    yield* sideBySide(disk.keys(), copy);
    for await (const key of linesOf(join(backup, KEYS_IN_USE))) {
      const isCopied = () => existsSync(join(backup, pathOf(key)));
      if (!isCopied()) yield await copy(key);
      if (isCopied()) found++;
      else missing.add(key);
    }
  }
  const sha256 = await writePrivately(join(backup, UPLOADS_LIST), list());
  await rm(join(backup, KEYS_IN_USE));
  progress.finish();

  if (missing.size > 0) reportMissing(missing, found, takenAt);
  return { files: progress.count, bytes, missing: missing.size, sha256 };
}

/** A photo that was lost long ago must not stand in the way of every backup from then on. */
function reportMissing(missing: Set<string>, found: number, takenAt: Date): void {
  if (found === 0) {
    throw new StartupError(
      "UPLOADS_DIR has none of the cars' photos. Set it to the vehicles service's folder, or " +
        'set S3_BUCKET if they are in a bucket.',
    );
  }
  if (Date.now() - takenAt.getTime() > COPY_WITHIN_MS) {
    throw new StartupError(
      'Copying the photos took so long that some were deleted meanwhile. Back up to a faster disk.',
    );
  }
  const [example] = missing;
  console.warn(
    `Warning: UPLOADS_DIR lacks ${formatCount(missing.size, 'file')} that cars refer to, such as ` +
      `${example ?? ''}. An earlier backup may have them.`,
  );
}

export async function* listedUploads(backup: string) {
  for await (const line of linesOf(join(backup, UPLOADS_LIST))) {
    const [sha256 = '', path = ''] = line.split('  ');
    const key = basename(path);
    yield { sha256, key, path: pathOf(key) };
  }
}

export async function restoreUploads(backup: string, storage: FileStorage): Promise<void> {
  const progress = new Progress('Photos', 'file');
  const restored = sideBySide(listedUploads(backup), async ({ key, path }) => {
    await storage.put(key, await readFile(join(backup, path)));
    return 1;
  });
  for await (const count of restored) progress.add(count);
  progress.finish();
}
