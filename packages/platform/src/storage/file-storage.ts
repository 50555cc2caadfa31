import { randomBytes } from 'node:crypto';
import type { Readable } from 'node:stream';

export interface StoredFile {
  content: Readable;
  length: number;
}

/** Where uploads are kept. Keys are made by the server and a key's content never changes. */
export abstract class FileStorage {
  abstract put(key: string, content: Buffer): Promise<void>;
  abstract get(key: string): Promise<StoredFile | null>;
  /** The file is not served from then on. Succeeds also when there is no such file. */
  abstract remove(key: string): Promise<void>;

  /** Frees the room of removed files, in a storage that holds on to them for a while. */
  purge(): Promise<void> {
    return Promise.resolve();
  }
}

export const STORAGE_KEY_PATTERN = /^[0-9a-f]{32}\.[a-z]{3,4}$/;

export const newStorageKey = (extension: string) =>
  `${randomBytes(16).toString('hex')}.${extension}`;

/** The same in a folder and in a bucket, so that moving between them is a plain copy. */
export function locationOf(key: string): string {
  if (!STORAGE_KEY_PATTERN.test(key)) throw new Error('Not a storage key');
  return `${key.slice(0, 2)}/${key}`;
}
