import { DAY_MS, LIMITS } from '@forecourt/contracts';
import { clientAddressOf } from '@forecourt/platform';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { AsyncLocalStorage } from 'node:async_hooks';
import { newBearerSecret } from './bearer-secrets';
import { formatCookie, readCookie } from './cookies';

/** Signs nobody in. It only keeps this browser's wrong guesses apart from everyone else's. */
const DEVICE_COOKIE = 'forecourt_device';

const replies = new AsyncLocalStorage<FastifyReply>();

/** Lets whatever checks a password or a code ask who is calling. */
export function trackClients(server: FastifyInstance): void {
  server.addHook('preHandler', (_request, reply, done) => replies.run(reply, done));
}

function currentReply(): FastifyReply {
  const reply = replies.getStore();
  if (!reply) throw new Error('Only a public request has a client');
  return reply;
}

export function currentClient(): { address: string; deviceId: string } {
  const { request } = currentReply();
  return { address: clientAddressOf(request), deviceId: readCookie(request, DEVICE_COOKIE) };
}

/** Gives the client a device id, or renews the one that it has. */
export function markDevice(publicUrl: string): string {
  const deviceId = currentClient().deviceId || newBearerSecret().secret;
  const seconds = (LIMITS.knownClientDays * DAY_MS) / 1000;
  const terms = { name: DEVICE_COOKIE, path: '/', seconds, publicUrl };
  void currentReply().header('set-cookie', formatCookie(deviceId, terms));
  return deviceId;
}
