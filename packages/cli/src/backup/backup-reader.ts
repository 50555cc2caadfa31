import type { ServiceName } from '@forecourt/contracts';
import { KeyedBox } from '@forecourt/platform';
import { StartupError } from '@forecourt/platform/core';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { BackupCipher } from './backup-cipher';
import { CHUNK_BYTES } from './files';
import { UNENCRYPTED_FORMAT, checkSignature, fileOf, type Manifest } from './manifest';

/** Gives a backup's contents, whichever format it has. Paths are within the backup. */
export interface BackupReader {
  folder: string;
  pathOf(service: ServiceName, collection: string): string;
  read(path: string): AsyncIterable<Buffer>;
  readPhoto(path: string): Promise<{ key: string; content: Buffer }>;
}

/** Null if the key is not the one that the backup was made under. */
export async function readerFor(
  folder: string,
  manifest: Manifest,
  encryptionKey: string | undefined,
): Promise<BackupReader | null> {
  if (manifest.format === UNENCRYPTED_FORMAT) {
    const isWrong = encryptionKey && !keyFits(manifest.sealedSamples ?? [], encryptionKey);
    return isWrong ? null : unencryptedReader(folder);
  }
  if (!encryptionKey) {
    throw new StartupError(
      'This backup is encrypted. Set ENCRYPTION_KEY to the one that it was made under.',
    );
  }
  const cipher = new BackupCipher(encryptionKey);
  if (cipher.keyId !== manifest.keyId) return null;
  await checkSignature(folder, cipher);
  return encryptedReader(folder, cipher);
}

export function keyFits(sealedSamples: string[], encryptionKey: string): boolean {
  const box = new KeyedBox(encryptionKey);
  return sealedSamples.length === 0 || sealedSamples.some((sample) => box.open(sample) !== null);
}

const streamOf = (path: string) => createReadStream(path, { highWaterMark: CHUNK_BYTES });

function encryptedReader(folder: string, cipher: BackupCipher): BackupReader {
  return {
    folder,
    pathOf: fileOf,
    read: (path) => cipher.decrypt(path, streamOf(join(folder, path))),
    async readPhoto(path) {
      const bytes = await buffer(cipher.decrypt(path, [await readFile(join(folder, path))]));
      const keyEnd = bytes.indexOf('\n');
      return { key: bytes.toString('utf8', 0, keyEnd), content: bytes.subarray(keyEnd + 1) };
    },
  };
}

function unencryptedReader(folder: string): BackupReader {
  return {
    folder,
    pathOf: (service, collection) => fileOf(service, collection).replace(/\.enc$/, ''),
    read: (path) => streamOf(join(folder, path)),
    readPhoto: async (path) => ({
      key: basename(path),
      content: await readFile(join(folder, path)),
    }),
  };
}
