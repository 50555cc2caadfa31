import { SERVICES, type ServiceName } from '@forecourt/contracts';
import { StartupError } from '@forecourt/platform/core';
import type { Document } from 'mongodb';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupCipher } from './backup-cipher';
import type { BackupWriter } from './backup-writer';
import { sha256Of, writePrivately } from './files';

/** Rises only when an earlier release could no longer restore what this one writes. */
export const FORMAT = 2;
export const UNENCRYPTED_FORMAT = 1;

export const UPLOADS_FOLDER = 'uploads';
export const UPLOADS_LIST = 'uploads.sha256';
const MANIFEST = 'manifest.json';
const MANIFEST_CHECKSUM = 'manifest.sha256';
const MANIFEST_SIGNATURE = 'manifest.hmac';

export interface SavedCollection {
  name: string;
  documents: number;
  /** Of its file. */
  sha256: string;
  /** These two are canonical Extended JSON, as MongoDB lists them. */
  options: Document;
  indexes: Document[];
}

export interface SavedDatabase {
  schemaVersion: number;
  collections: SavedCollection[];
}

export interface SavedUploads {
  files: number;
  /** Those of them that are shared with the backup before. */
  reused: number;
  /** Files that records refer to, and that were lost before the backup. */
  missing: number;
  /** Of the list, which has each file's own checksum. */
  sha256: string;
}

export interface Manifest {
  format: number;
  takenAt: string;
  clusterTime: { t: number; i: number };
  dataPrefix: string;
  databases: Record<ServiceName, SavedDatabase>;
  keyId?: string;
  /** Format 1 has these in its place: stored values that only the right `ENCRYPTION_KEY` opens. */
  sealedSamples?: string[];
  /** Null in format 1, when the photos were in a bucket. */
  uploads: SavedUploads | null;
}

export const fileOf = (service: ServiceName, collection: string) =>
  `${service}/${encodeURIComponent(collection)}.bson.gz.enc`;

/** As `sha256sum` writes it, so that a backup can be checked without Forecourt. */
export const checksumLine = (sha256: string, path: string) => `${sha256}  ${path}\n`;

export const countDocuments = ({ databases }: Manifest) =>
  SERVICES.flatMap((service) => databases[service].collections).reduce(
    (sum, { documents }) => sum + documents,
    0,
  );

export const damaged = (path: string, fault: string) =>
  new StartupError(`The backup is damaged: ${path} ${fault}. Copy it again, or use another one.`);

export async function writeManifest(
  { folder, cipher }: BackupWriter,
  manifest: Manifest,
): Promise<void> {
  const text = JSON.stringify(manifest, null, 2);
  const sha256 = await writePrivately(join(folder, MANIFEST), [text]);
  await writePrivately(join(folder, MANIFEST_CHECKSUM), [checksumLine(sha256, MANIFEST)]);
  await writePrivately(join(folder, MANIFEST_SIGNATURE), [cipher.digest('manifest', text)]);
}

/** The manifest leads to every other file's checksum, so its signature vouches for them all. */
export async function checkSignature(backup: string, cipher: BackupCipher): Promise<void> {
  const read = (name: string) => readFile(join(backup, name), 'utf8');
  if (!existsSync(join(backup, MANIFEST_SIGNATURE)))
    throw damaged(MANIFEST_SIGNATURE, 'is missing');
  if ((await read(MANIFEST_SIGNATURE)) !== cipher.digest('manifest', await read(MANIFEST))) {
    throw damaged(MANIFEST, 'does not match its signature');
  }
}

export async function readManifest(backup: string): Promise<Manifest> {
  const [path, checksumPath] = [join(backup, MANIFEST), join(backup, MANIFEST_CHECKSUM)];
  if (!existsSync(path)) {
    throw new StartupError(
      `${backup} has no ${MANIFEST} that this user can read, so it is not a whole backup. Name ` +
        'the folder that "forecourt backup" printed last.',
    );
  }
  if (!existsSync(checksumPath)) throw damaged(MANIFEST_CHECKSUM, 'is missing');
  if ((await readFile(checksumPath, 'utf8')) !== checksumLine(await sha256Of(path), MANIFEST)) {
    throw damaged(MANIFEST, 'does not match its checksum');
  }
  const manifest = JSON.parse(await readFile(path, 'utf8')) as Manifest;
  if (manifest.format > FORMAT) throw fromNewerRelease(`has format ${manifest.format}`, FORMAT);
  return manifest;
}

export const fromNewerRelease = (fact: string, known: number) =>
  new StartupError(
    `The backup ${fact}, but this release knows only ${known}. Restore it with the release ` +
      'that made it, or a newer one.',
  );
