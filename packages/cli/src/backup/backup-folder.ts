import { DAY_MS } from '@forecourt/contracts';
import { StartupError } from '@forecourt/platform/core';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { reasonOf } from '../error-text';
import { makePrivateFolder } from './files';
import { readManifest } from './manifest';

export const UNFINISHED = '.partial';

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)(\.partial)?$/;

/** No colons, which some file systems and `scp` do not take. */
const nameFor = (time: Date) => time.toISOString().replaceAll(':', '-');

/** Has `fill` write a backup, which gets its name only once it is whole. Returns its path. */
export async function addBackup(
  folder: string,
  time: Date,
  fill: (draft: string) => Promise<void>,
): Promise<string> {
  const path = join(folder, nameFor(time));
  const draft = path + UNFINISHED;
  try {
    await makePrivateFolder(folder);
    await mkdir(draft, { mode: 0o700 });
  } catch (error) {
    throw new StartupError(
      `${folder} cannot be written to (${reasonOf(error)}). Name a folder that this user owns.`,
    );
  }
  try {
    await fill(draft);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    throw error;
  }
  // The new name must be on the disk before older backups are deleted.
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
  return path;
}

/**
 * Deletes this deployment's old backups except its newest, and what killed runs have left. Nothing
 * else is touched.
 */
export async function prune(folder: string, prefix: string, keepDays = Infinity): Promise<void> {
  let hasNewer = false;
  for (const name of await namesIn(folder)) {
    const path = join(folder, name);
    const ageInDays = (Date.now() - Date.parse(name.replace(NAME, '$1:$2:$3'))) / DAY_MS;
    if (name.endsWith(UNFINISHED)) {
      if (ageInDays > 1) await rm(path, { recursive: true, force: true });
    } else if (await isOf(prefix, path)) {
      if (hasNewer && ageInDays > keepDays) await discard(path);
      hasNewer = true;
    }
  }
}

/** This deployment's newest whole backup. */
export async function lastBackup(folder: string, prefix: string): Promise<string | undefined> {
  for (const name of await namesIn(folder)) {
    const path = join(folder, name);
    if (!name.endsWith(UNFINISHED) && (await isOf(prefix, path))) return path;
  }
  return undefined;
}

/** Newest first. */
async function namesIn(folder: string): Promise<string[]> {
  // A folder that cannot be read is reported when the backup is written.
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => NAME.test(name))
    .sort()
    .reverse();
}

async function discard(backup: string): Promise<void> {
  // Renamed first, so that half of it is never taken for a backup.
  await rename(backup, backup + UNFINISHED);
  await rm(backup + UNFINISHED, { recursive: true, force: true });
  console.log(`Deleted ${basename(backup)}, which is older than BACKUP_KEEP_DAYS.`);
}

const isOf = (prefix: string, backup: string) =>
  readManifest(backup).then(
    ({ dataPrefix }) => dataPrefix === prefix,
    () => false,
  );
