import { DEV_PATH, FEED_PUSH_PATH, SERVICES, SOCKET_PATH } from '@forecourt/contracts';
import { RESPONSE_TIMEOUT_MS, Replicas, type RoutedCall } from '@forecourt/platform/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Readable } from 'node:stream';
import { receiveFiles } from './bodies';
import { LONG_TIMEOUT_MS, sendUnavailable, endToEnd, headersForService } from './forwarding';
import { PREFIXES, SEARCH_PATHS } from './route-table';
import { API_RESPONSE_HEADERS } from './security';
import type { GatewaySettings } from './settings';
import { proxySockets } from './sockets';
import type { Upstreams } from './upstreams';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

const urlsUnder = (prefix: string) =>
  [prefix, `${prefix}/*`].filter((url) => !SEARCH_PATHS.includes(url));

export async function proxyToServices(
  gateway: FastifyInstance,
  settings: GatewaySettings,
  { api }: Upstreams,
) {
  for (const service of SERVICES) {
    for (const prefix of PREFIXES[service]) {
      await gateway.register((scope, _options, done) => {
        if (prefix === FEED_PUSH_PATH) receiveFiles(scope);
        if (prefix === SOCKET_PATH) proxySockets(scope, api[service]);
        else proxy(scope, urlsUnder(prefix), api[service], API_RESPONSE_HEADERS);
        done();
      });
    }
  }
  proxy(gateway, SEARCH_PATHS, api['vehicles-search'], API_RESPONSE_HEADERS);
  if (settings.DEV_SERVER_URL) {
    proxy(gateway, urlsUnder(DEV_PATH), new Replicas(settings.DEV_SERVER_URL));
  }
}

function proxy(gateway: FastifyInstance, urls: string[], upstream: Replicas, defaultHeaders = {}) {
  async function forward(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    try {
      const { statusCode, headers, body } = await upstream.request(callFor(request));
      // The body is destroyed when the client leaves, which undici reports as an error.
      body.on('error', () => undefined);
      void reply.status(statusCode).headers({ ...defaultHeaders, ...endToEnd(headers) });
      if (reply.raw.destroyed) body.destroy();
      else void reply.send(body);
    } catch (error) {
      sendUnavailable(reply, upstream, error);
    }
  }
  for (const url of urls) {
    gateway.route({ method: METHODS, url, handler: (...args) => void forward(...args) });
  }
}

function callFor(request: FastifyRequest): RoutedCall {
  const { method, url, body } = request;
  // A request line may hold a whole URL.
  const call = { method, path: url.replace(/^https?:\/\/[^/]*/i, '') };
  const headers = headersForService(request);
  if (body instanceof Readable) return { ...call, headers, body, waitMs: LONG_TIMEOUT_MS };
  return {
    ...call,
    // undici sets the length, and the body of a GET is not passed on.
    headers: { ...headers, 'content-length': undefined },
    body: Buffer.isBuffer(body) ? body : undefined,
    waitMs: RESPONSE_TIMEOUT_MS,
  };
}
