import { LIMITS } from '@forecourt/contracts';
import type { FastifyRequest } from 'fastify';

const NAME = 'forecourt_reset';

/** Time to enter the code, and as long again to choose the password. */
const LIFETIME_SECONDS = 2 * LIMITS.code.minutes * 60;

/** For clients that send only the specification's bodies. An empty token removes the cookie. */
export function resetCookie(token: string, publicUrl: string): string {
  // A client on another site needs None, which browsers take only over HTTPS. No site can post
  // the JSON of these calls without being in CORS_ORIGINS.
  const sameSite = publicUrl.startsWith('https:') ? 'SameSite=None; Secure' : 'SameSite=Lax';
  const maxAge = token ? LIFETIME_SECONDS : 0;
  return `${NAME}=${token}; Max-Age=${maxAge}; Path=/business/auth; HttpOnly; ${sameSite}`;
}

export function tokenInCookie({ headers }: FastifyRequest): string {
  return new RegExp(`(?:^|;\\s*)${NAME}=(\\w+)`).exec(headers.cookie ?? '')?.[1] ?? '';
}
