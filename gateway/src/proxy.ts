import httpProxy from '@fastify/http-proxy';
import { DEV_PATH, FEED_PUSH_PATH, SERVICES, SOCKET_PATH } from '@forecourt/contracts';
import { ANSWER_MS, Replicas, type RoutedCall } from '@forecourt/platform/core';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Dispatcher } from 'undici';
import { bodyAsReceived, isUpload, receiveFiles } from './bodies';
import { PATIENT_ANSWER_MS, answerUnavailable, endToEnd, headersForService } from './forwarding';
import { PREFIXES, SEARCH_PATHS } from './route-table';
import { NOT_A_PAGE } from './security';
import type { GatewaySettings } from './settings';
import { proxySockets } from './sockets';
import type { Upstreams } from './upstreams';

/** The proxy wants an origin to build its URLs on. The replicas choose the real one. */
const ANY_REPLICA = 'http://replica.invalid';

export async function proxyToServices(
  gateway: FastifyInstance,
  settings: GatewaySettings,
  { api }: Upstreams,
) {
  // First, since the proxy leaves a route that is already taken alone.
  for (const path of SEARCH_PATHS) {
    await forward(gateway, path, api['vehicles-search'], { routes: ['/'] });
  }
  for (const service of SERVICES) {
    for (const prefix of PREFIXES[service]) {
      await gateway.register(async (scope) => {
        if (prefix === FEED_PUSH_PATH) receiveFiles(scope);
        if (prefix === SOCKET_PATH) proxySockets(scope, api[service]);
        else await forward(scope, prefix, api[service]);
      });
    }
  }
  if (settings.DEV_SERVER_URL) {
    await forward(gateway, DEV_PATH, new Replicas(settings.DEV_SERVER_URL), { defaultHeaders: {} });
  }
}

interface Forwarding {
  routes?: string[];
  defaultHeaders?: Record<string, string>;
}

async function forward(
  gateway: FastifyInstance,
  prefix: string,
  service: Replicas,
  { routes = ['/', '/*'], defaultHeaders = NOT_A_PAGE }: Forwarding = {},
): Promise<void> {
  await gateway.register(httpProxy, {
    upstream: ANY_REPLICA,
    prefix,
    routes,
    rewritePrefix: prefix,
    proxyPayloads: false,
    // A 503 is passed on at once; whether to try again is the client's decision.
    retryMethods: [],
    undici: asDispatcher(service),
    handler: (request, reply, destination, options) =>
      reply.from(destination, {
        ...options,
        ...bodyAsReceived(request),
        timeout: isUpload(request) ? PATIENT_ANSWER_MS : ANSWER_MS,
      }),
    replyOptions: {
      rewriteRequestHeaders: headersForService,
      rewriteHeaders: (headers) => ({ ...defaultHeaders, ...endToEnd(headers) }),
      onError: (reply, { error }) => answerUnavailable(reply as FastifyReply, service, error),
    },
  });
}

/** The one method of an undici dispatcher that the proxy calls. */
function asDispatcher(service: Replicas): Dispatcher {
  function request(
    call: Omit<RoutedCall, 'waitMs'> & { headersTimeout: number },
    done: (error: unknown, answer?: Dispatcher.ResponseData) => void,
  ): void {
    service.request({ ...call, waitMs: call.headersTimeout }).then((answer) => {
      // The proxy destroys the answer to a client that has left, which undici reports as an error.
      answer.body.on('error', () => undefined);
      done(null, answer);
    }, done);
  }
  return { request } as unknown as Dispatcher;
}
