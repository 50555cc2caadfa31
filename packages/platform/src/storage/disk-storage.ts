import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { FileStorage, locationOf, type StoredFile } from './file-storage';

export class DiskStorage extends FileStorage {
  constructor(private readonly root: string) {
    super();
  }

  async put(key: string, content: Buffer): Promise<void> {
    const path = this.pathOf(key);
    await mkdir(dirname(path), { recursive: true });
    // Renamed into place, so that a crash never leaves half a file under a real key.
    await writeFile(draftOf(path), content, { flush: true });
    await rename(draftOf(path), path);
  }

  async get(key: string): Promise<StoredFile | null> {
    try {
      // Once open, it can be read to its end even if it is removed meanwhile.
      const file = await open(this.pathOf(key));
      const { size } = await file.stat();
      return { content: file.createReadStream(), length: size };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  async remove(key: string): Promise<void> {
    const path = this.pathOf(key);
    await Promise.all([path, draftOf(path)].map((file) => rm(file, { force: true })));
  }

  private pathOf(key: string): string {
    return join(this.root, locationOf(key));
  }
}

const draftOf = (path: string) => `${path}.part`;
