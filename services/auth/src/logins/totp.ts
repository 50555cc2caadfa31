import { LIMITS } from '@forecourt/contracts';
import { randomInt } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';

export const newSecret = () => new Secret().base32;

/** SHA-1, six digits and 30 seconds, which is all that some apps can do. */
export function setupUri(secret: string, email: string): string {
  return new TOTP({ issuer: 'Forecourt', label: email, secret }).toString();
}

/** People copy codes with the spaces and hyphens that they are shown with. */
export const normalizeCode = (typed: string) => typed.replace(/[\s-]/g, '').toLowerCase();

/** The 30-second step that a code belongs to, allowing one step of drift. Null if it is wrong. */
export function stepOfCode(secret: string, typed: string, timestamp = Date.now()): number | null {
  const token = normalizeCode(typed);
  if (!/^\d{6}$/.test(token)) return null;
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

/** Without the characters that look like each other on paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export function newRecoveryCodes(): string[] {
  const half = () => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: LIMITS.recoveryCodes }, () => `${half()}-${half()}`);
}
