import { SERVICES } from '@forecourt/contracts';
import { StartupError, latestVersion } from '@forecourt/platform';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { migrationsOf } from '../databases';
import type { BackupReader } from './backup-reader';
import { sha256Of, mapInBatches } from './files';
import { UPLOADS_LIST, damaged, fromNewerRelease, readManifest, type Manifest } from './manifest';
import { Progress } from './progress';
import { UNFINISHED } from './backup-folder';
import { listedUploads } from './uploads';

/** Returns the manifest of a backup that this release may restore. It reads no other file. */
export async function openBackup(backup: string): Promise<Manifest> {
  if (backup.endsWith(UNFINISHED)) {
    throw new StartupError(`${backup} is what an unfinished backup left. Use another one.`);
  }
  const manifest = await readManifest(backup);
  for (const service of SERVICES) {
    const { schemaVersion } = manifest.databases[service];
    const known = latestVersion(await migrationsOf(service));
    if (schemaVersion > known) {
      throw fromNewerRelease(`has the ${service} database at version ${schemaVersion}`, known);
    }
  }
  return manifest;
}

/** Returns the paths of the damaged photos, which it refuses unless told to skip them. */
export async function verifyChecksums(
  reader: BackupReader,
  manifest: Manifest,
  { skipDamagedPhotos = false } = {},
): Promise<Set<string>> {
  const backup = reader.folder;
  const progress = new Progress('Checksums verified', 'file');
  async function faultOf(path: string, sha256: string): Promise<string | null> {
    if (!existsSync(join(backup, path))) return 'is missing';
    return (await sha256Of(join(backup, path))) === sha256 ? null : 'does not match its checksum';
  }
  async function verify(path: string, sha256: string) {
    const fault = await faultOf(path, sha256);
    if (fault) throw damaged(path, fault);
    progress.add();
  }

  for (const service of SERVICES) {
    for (const { name, sha256 } of manifest.databases[service].collections) {
      await verify(reader.pathOf(service, name), sha256);
    }
  }
  const skipped = new Set<string>();
  if (manifest.uploads) {
    await verify(UPLOADS_LIST, manifest.uploads.sha256);
    const photos = mapInBatches(listedUploads(backup), async ({ path, sha256 }) => ({
      path,
      fault: await faultOf(path, sha256),
    }));
    for await (const { path, fault } of photos) {
      if (fault && !skipDamagedPhotos) throw damagedPhoto(path, fault);
      if (fault) skipped.add(path);
      progress.add();
    }
  }
  progress.finish();
  return skipped;
}

/** Backups share their photos, so every other one may have the same damage. */
const damagedPhoto = (path: string, fault: string) =>
  new StartupError(
    `${damaged(path, fault).message} To restore everything else, add --skip-damaged-photos.`,
  );
