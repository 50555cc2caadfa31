import { createHash } from 'node:crypto';
import { link, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { BackupCipher } from './backup-cipher';
import { makePrivateFolder, writePrivately, type Chunks } from './files';

/** A backup that is being written. Paths are within it, and writing returns a file's SHA-256. */
export class BackupWriter {
  constructor(
    readonly folder: string,
    readonly cipher: BackupCipher,
    /** The backup before this one. */
    private readonly earlier: string | undefined,
  ) {}

  write(path: string, content: Chunks): Promise<string> {
    return writePrivately(join(this.folder, path), this.cipher.encrypt(path, content));
  }

  /**
   * Shares the earlier backup's file by a hard link, so that either backup is whole without the
   * other. Null if it has no such file, if that is damaged, or if the file system has no links.
   */
  async reuse(path: string): Promise<string | null> {
    if (!this.earlier) return null;
    const [source, target] = [join(this.earlier, path), join(this.folder, path)];
    try {
      const bytes = await readFile(source);
      await buffer(this.cipher.decrypt(path, [bytes]));
      await makePrivateFolder(dirname(target));
      await link(source, target);
      return createHash('sha256').update(bytes).digest('hex');
    } catch {
      return null;
    }
  }
}
