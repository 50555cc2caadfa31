import httpProxy from '@fastify/http-proxy';
import {
  DEV_PATH,
  FEED_PUSH_PATH,
  SERVICES,
  SOCKET_PATH,
  type ServiceName,
} from '@forecourt/contracts';
import {
  DEADLINE_HEADER,
  DEADLINE_MS,
  REQUEST_ID_HEADER,
  log,
  sendError,
  unavailable,
} from '@forecourt/platform/core';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { bodyAsReceived, isUpload, receiveFiles } from './bodies';
import { PREFIXES } from './route-table';
import type { GatewaySettings } from './settings';

/** Just past the deadline, for a service too stuck to report it. */
const ANSWER_MS = DEADLINE_MS + 500;
/** For a socket's long poll, and for photos that are resized before the answer. */
const PATIENT_ANSWER_MS = 120_000;

/** These concern one connection only, and the upstream client refuses to send them on. */
const HOP_HEADERS = [
  'expect',
  'keep-alive',
  'te',
  'transfer-encoding',
  'upgrade',
  'http2-settings',
];

export async function proxyToServices(gateway: FastifyInstance, settings: GatewaySettings) {
  const upstreams: Record<ServiceName, string> = {
    auth: settings.AUTH_URL,
    vehicles: settings.VEHICLES_URL,
    'offers-chat': settings.OFFERS_CHAT_URL,
    subscriptions: settings.SUBSCRIPTIONS_URL,
  };
  for (const service of SERVICES) {
    for (const prefix of PREFIXES[service]) {
      await gateway.register(async (scope) => {
        if (prefix === FEED_PUSH_PATH) receiveFiles(scope);
        await forward(scope, prefix, upstreams[service]);
      });
    }
  }
  if (settings.DEV_SERVER_URL) await forward(gateway, DEV_PATH, settings.DEV_SERVER_URL);
}

async function forward(gateway: FastifyInstance, prefix: string, upstream: string): Promise<void> {
  const isSocket = prefix === SOCKET_PATH;
  await gateway.register(httpProxy, {
    upstream,
    prefix,
    rewritePrefix: prefix,
    ...(isSocket ? { websocket: true as const } : {}),
    config: { quiet: isSocket },
    proxyPayloads: false,
    // A 503 is passed on at once; whether to try again is the client's decision.
    retryMethods: [],
    undici: { connections: null, connect: { timeout: DEADLINE_MS } },
    handler: (request, reply, destination, options) =>
      reply.from(destination, {
        ...options,
        ...bodyAsReceived(request),
        timeout: isSocket || isUpload(request) ? PATIENT_ANSWER_MS : ANSWER_MS,
      }),
    replyOptions: {
      rewriteRequestHeaders: (request, headers) => ({
        ...headers,
        ...Object.fromEntries(HOP_HEADERS.map((name) => [name, undefined])),
        [REQUEST_ID_HEADER]: request.id,
        [DEADLINE_HEADER]: String(Date.now() + DEADLINE_MS),
        'x-forwarded-for': request.ip,
      }),
      onError(reply, { error }) {
        log.warn({ err: error, requestId: reply.request.id, upstream }, 'A service did not answer');
        sendError(reply as FastifyReply, unavailable());
      },
    },
  });
}
