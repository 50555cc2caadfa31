import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import type { Chunks } from './files';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts a backup's files. Each is a nonce, the ciphertext and a tag that also covers its path. */
export class BackupCipher {
  private readonly fileKey: Buffer;
  private readonly digestKey: Buffer;

  constructor(encryptionKey: string) {
    const derive = (use: string) => Buffer.from(hkdfSync('sha256', encryptionKey, '', use, 32));
    this.fileKey = derive('backup file');
    this.digestKey = derive('backup digest');
  }

  /** Tells a wrong key from a damaged backup. */
  get keyId(): string {
    return this.digest('key', '').slice(0, 16);
  }

  digest(use: 'key' | 'manifest' | 'photo', text: string): string {
    return createHmac('sha256', this.digestKey).update(`${use}:${text}`).digest('hex');
  }

  async *encrypt(path: string, content: Chunks): AsyncGenerator<Buffer> {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.fileKey, nonce).setAAD(Buffer.from(path));
    yield nonce;
    for await (const chunk of content) yield cipher.update(chunk);
    yield Buffer.concat([cipher.final(), cipher.getAuthTag()]);
  }

  /** Throws after the last chunk if the file is not as it was written. */
  async *decrypt(path: string, file: AsyncIterable<Buffer> | Buffer[]): AsyncGenerator<Buffer> {
    let decipher;
    let held: Buffer = Buffer.alloc(0);
    for await (const chunk of file) {
      held = Buffer.concat([held, chunk]);
      if (!decipher) {
        if (held.length < NONCE_BYTES) continue;
        const nonce = held.subarray(0, NONCE_BYTES);
        decipher = createDecipheriv(CIPHER, this.fileKey, nonce, { authTagLength: TAG_BYTES });
        decipher.setAAD(Buffer.from(path));
        held = held.subarray(NONCE_BYTES);
      }
      // The last bytes so far may be the tag.
      yield decipher.update(held.subarray(0, -TAG_BYTES));
      held = held.subarray(-TAG_BYTES);
    }
    if (!decipher) throw new Error(`${path} is cut short`);
    yield decipher.setAuthTag(held).final();
  }
}
