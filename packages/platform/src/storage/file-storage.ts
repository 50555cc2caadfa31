import { DAY_MS } from '@forecourt/contracts';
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
  /** Moves the file out of sight, if there is one. `purge` deletes it a day later. */
  abstract remove(key: string): Promise<void>;
  abstract getEvenIfRemoved(key: string): Promise<StoredFile | null>;
  /** Deletes a file at once, which suits only one that no backup can want. */
  abstract delete(key: string): Promise<void>;
  /** Frees the room of the files that were removed over a day ago. */
  abstract purge(): Promise<void>;
  /** The keys of the files that have not been removed. */
  abstract keys(): AsyncIterable<string>;
}

/** A backup copies files after its snapshot, and must still find those that the snapshot names. */
export const REMOVED_FILES_WAIT_MS = DAY_MS;

export const REMOVED_FOLDER = 'removed';

export const STORAGE_KEY_PATTERN = /^[0-9a-f]{32}\.[a-z]{3,4}$/;

export const newStorageKey = (extension: string) =>
  `${randomBytes(16).toString('hex')}.${extension}`;

/** The same in a folder and in a bucket, so that moving between them is a plain copy. */
export function locationOf(key: string): string {
  if (!STORAGE_KEY_PATTERN.test(key)) throw new Error('Not a storage key');
  return `${key.slice(0, 2)}/${key}`;
}
