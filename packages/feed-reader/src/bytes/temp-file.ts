import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Loses its name as soon as it is open, so that not even a killed worker leaves it behind. */
export class TempFile {
  private size = 0;

  private constructor(private readonly handle: FileHandle) {}

  static async create(): Promise<TempFile> {
    const path = join(tmpdir(), `forecourt-feed-${randomUUID()}`);
    const handle = await open(path, 'ax+', 0o600);
    await unlink(path);
    return new TempFile(handle);
  }

  get descriptor(): number {
    return this.handle.fd;
  }

  /** Gives the place of the bytes, for `read`. */
  async append(bytes: Buffer): Promise<{ start: number; length: number }> {
    const start = this.size;
    this.size += bytes.length;
    await this.handle.appendFile(bytes);
    return { start, length: bytes.length };
  }

  async read(start: number, length: number): Promise<Buffer> {
    const { buffer, bytesRead } = await this.handle.read(Buffer.alloc(length), 0, length, start);
    return buffer.subarray(0, bytesRead);
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}
