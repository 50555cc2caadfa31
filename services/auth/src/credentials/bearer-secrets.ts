import { hashOfSecret } from '@forecourt/platform';
import { randomBytes } from 'node:crypto';

/** A token or key whose holder needs no other proof. Only its hash may be stored. */
export function newBearerSecret(): { secret: string; hash: string } {
  // Hex, because mail and chat programs cut a link short at a trailing dash or underscore.
  const secret = randomBytes(24).toString('hex');
  return { secret, hash: hashOfSecret(secret) };
}

export const EXAMPLE_SECRET = '0123456789abcdef'.repeat(3);
