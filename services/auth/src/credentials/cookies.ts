import type { FastifyRequest } from 'fastify';

interface CookieOptions {
  name: string;
  path: string;
  seconds: number;
  publicUrl: string;
}

export function formatCookie(
  value: string,
  { name, path, seconds, publicUrl }: CookieOptions,
): string {
  // A client on another site needs None, which browsers take only over HTTPS. No site can post
  // the JSON of these calls without being in CORS_ORIGINS.
  const sameSite = publicUrl.startsWith('https:') ? 'SameSite=None; Secure' : 'SameSite=Lax';
  return `${name}=${value}; Max-Age=${seconds}; Path=${path}; HttpOnly; ${sameSite}`;
}

/** Empty if the request has none of that name. */
export function readCookie({ headers }: FastifyRequest, name: string): string {
  return new RegExp(`(?:^|;\\s*)${name}=(\\w+)`).exec(headers.cookie ?? '')?.[1] ?? '';
}
