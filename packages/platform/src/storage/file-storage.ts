import { createReadStream } from 'node:fs';
import { mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

export interface StoredFile {
  content: Readable;
  length: number;
}

/** Where uploads are kept. Keys are made by the server and a key's content never changes. */
export abstract class FileStorage {
  abstract put(key: string, content: Buffer): Promise<void>;
  abstract get(key: string): Promise<StoredFile | null>;
  abstract remove(key: string): Promise<void>;
}

export const STORAGE_KEY_PATTERN = /^[0-9a-f]{32}\.[a-z]{3,4}$/;

export class DiskStorage extends FileStorage {
  constructor(private readonly root: string) {
    super();
  }

  async put(key: string, content: Buffer): Promise<void> {
    const path = this.pathOf(key);
    await mkdir(join(path, '..'), { recursive: true });
    // Renamed into place, so that a crash never leaves half a file under a real key.
    await writeFile(`${path}.part`, content);
    await rename(`${path}.part`, path);
  }

  async get(key: string): Promise<StoredFile | null> {
    const path = this.pathOf(key);
    try {
      const { size } = await stat(path);
      return { content: createReadStream(path), length: size };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  async remove(key: string): Promise<void> {
    await rm(this.pathOf(key), { force: true });
  }

  private pathOf(key: string): string {
    if (!STORAGE_KEY_PATTERN.test(key)) throw new Error('Not a storage key');
    return join(this.root, key.slice(0, 2), key);
  }
}
