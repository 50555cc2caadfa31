import { SERVICES } from '@forecourt/contracts';
import { StartupError } from '@forecourt/platform/core';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { migrationsOf } from '../databases';
import type { BackupReader } from './backup-reader';
import { sha256Of, sideBySide } from './files';
import { UPLOADS_LIST, damaged, fromNewerRelease, readManifest, type Manifest } from './manifest';
import { Progress } from './progress';
import { UNFINISHED } from './shelf';
import { listedUploads } from './uploads';

/** Answers the manifest of a backup that this release may restore. It reads no other file. */
export async function openBackup(backup: string): Promise<Manifest> {
  if (backup.endsWith(UNFINISHED)) {
    throw new StartupError(`${backup} is what an unfinished backup left. Use another one.`);
  }
  const manifest = await readManifest(backup);
  for (const service of SERVICES) {
    const { schemaVersion } = manifest.databases[service];
    const known = (await migrationsOf(service)).length;
    if (schemaVersion > known) {
      throw fromNewerRelease(`has the ${service} database at version ${schemaVersion}`, known);
    }
  }
  return manifest;
}

export async function verifyChecksums(reader: BackupReader, manifest: Manifest): Promise<void> {
  const backup = reader.folder;
  const progress = new Progress('Checksums verified', 'file');
  async function verify({ path, sha256 }: { path: string; sha256: string }) {
    if (!existsSync(join(backup, path))) throw damaged(path, 'is missing');
    if ((await sha256Of(join(backup, path))) !== sha256) {
      throw damaged(path, 'does not match its checksum');
    }
    return 1;
  }

  for (const service of SERVICES) {
    for (const { name, sha256 } of manifest.databases[service].collections) {
      progress.add(await verify({ path: reader.pathOf(service, name), sha256 }));
    }
  }
  if (manifest.uploads) {
    await verify({ path: UPLOADS_LIST, sha256: manifest.uploads.sha256 });
    for await (const count of sideBySide(listedUploads(backup), verify)) progress.add(count);
  }
  progress.finish();
}
