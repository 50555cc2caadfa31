import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { REPLICA_HEADER } from './replica';

/** A socket's session id starts with its replica's name, so any gateway can tell where it lives. */
export function newSessionId({ headers }: IncomingMessage): string {
  const secret = randomBytes(18).toString('base64url');
  const replica = headers[REPLICA_HEADER];
  return typeof replica === 'string' ? `${replica}.${secret}` : secret;
}

export const replicaOfSession = (sessionId: string) => /^(\w+)\./.exec(sessionId)?.[1];
