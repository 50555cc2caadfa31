import { createHash, randomBytes } from 'node:crypto';

/** A plain hash will do for so long a secret, and it outlasts a change of `ENCRYPTION_KEY`. */
export function hashOfSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** A token or key whose holder needs no other proof. Only its hash may be stored. */
export function newBearerSecret(): { secret: string; hash: string } {
  // Hex, because mail and chat programs cut a link short at a trailing dash or underscore.
  const secret = randomBytes(24).toString('hex');
  return { secret, hash: hashOfSecret(secret) };
}

export const EXAMPLE_SECRET = '0123456789abcdef'.repeat(3);
