import { Injectable } from '@nestjs/common';
import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { ServiceConfig } from './service-config';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

/** Protects secrets that must be stored: sealed when they are needed back, digested otherwise. */
@Injectable()
export class SecretBox {
  private readonly sealingKey: Buffer;
  private readonly digestKey: Buffer;

  constructor({ settings }: ServiceConfig) {
    const derive = (use: string) =>
      Buffer.from(hkdfSync('sha256', settings.ENCRYPTION_KEY, '', use, 32));
    this.sealingKey = derive('seal');
    this.digestKey = derive('digest');
  }

  seal(text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.sealingKey, nonce);
    const sealed = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    const parts = [nonce, cipher.getAuthTag(), sealed].map((part) => part.toString('base64url'));
    return [FORMAT, ...parts].join('.');
  }

  /** Null when it was sealed under another key. */
  open(box: string): string | null {
    const [format, ...parts] = box.split('.');
    const [nonce, tag, sealed] = parts.map((part) => Buffer.from(part, 'base64url'));
    if (format !== FORMAT || !nonce || !tag || !sealed) throw new Error('Not a sealed value');
    const decipher = createDecipheriv(CIPHER, this.sealingKey, nonce, { authTagLength: 16 });
    decipher.setAuthTag(tag);
    try {
      return Buffer.concat([decipher.update(sealed), decipher.final()]).toString('utf8');
    } catch {
      return null;
    }
  }

  /** Keyed, because a plain hash of a six-digit code is undone in an instant. */
  digest(text: string): string {
    return createHmac('sha256', this.digestKey).update(text).digest('base64url');
  }
}
