import { LIMITS } from '@forecourt/contracts';
import type { FastifyRequest } from 'fastify';
import { formatCookie, readCookie } from '../credentials/cookies';

const NAME = 'forecourt_reset';

/** Time to enter the code, and as long again to choose the password. */
const LIFETIME_SECONDS = 2 * LIMITS.code.minutes * 60;

/** For clients that send only the specification's bodies. An empty token removes the cookie. */
export function resetCookie(token: string, publicUrl: string): string {
  const seconds = token ? LIFETIME_SECONDS : 0;
  return formatCookie(token, { name: NAME, path: '/business/auth', seconds, publicUrl });
}

export const tokenInCookie = (request: FastifyRequest) => readCookie(request, NAME);
