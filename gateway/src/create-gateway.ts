import { LIMITS } from '@forecourt/contracts';
import {
  AppError,
  createHttpServer,
  isBrokenConnection,
  log,
  refusedRequest,
  sendError,
  unavailable,
  unexpected,
} from '@forecourt/platform/core';
import type { FastifyError, FastifyInstance } from 'fastify';
import { errors } from 'undici';
import { serveApiDocs } from './api-docs';
import { receiveBodies } from './bodies';
import { compressResponses } from './compression';
import { serveHealth } from './health';
import { servePages } from './pages';
import { proxyToServices } from './proxy';
import { limitRates } from './rate-limits';
import { secureResponses } from './security';
import type { GatewaySettings } from './settings';
import { serveShopPages } from './shop/serve-shop-pages';
import { serveSitemap } from './shop/serve-sitemap';
import { serveSite } from './site/serve-site';
import { GatewayRequest } from './upgrades';
import { findUpstreams } from './upstreams';

type Failure = FastifyError | AppError;

/** An answer that breaks before its first byte leaves these behind, and they do not fit the error. */
const BODY_HEADERS = ['content-encoding', 'content-disposition', 'content-length', 'etag'];

export async function createGateway(settings: GatewaySettings): Promise<FastifyInstance> {
  const gateway = createHttpServer({
    trustProxy: (_address, hop) => hop < settings.TRUSTED_PROXIES,
    requestTimeout: LIMITS.requestMinutes * 60_000,
    http: { IncomingMessage: GatewayRequest },
  });
  // Node stops listening to a connection that upgrades, and a reset would then end the process.
  gateway.server.on('connection', (connection) => connection.on('error', () => undefined));

  gateway.setErrorHandler<Failure>((err, { id }, reply) => {
    for (const name of BODY_HEADERS) reply.removeHeader(name);
    sendError(reply, explain(err, id));
  });

  const upstreams = findUpstreams(settings);
  receiveBodies(gateway);
  await secureResponses(gateway, settings);
  await compressResponses(gateway);
  if (settings.RATE_LIMITS) await limitRates(gateway, settings);
  serveHealth(gateway, upstreams);
  await serveApiDocs(gateway, upstreams);
  await proxyToServices(gateway, settings, upstreams);
  await serveSite(gateway, settings);
  serveShopPages(gateway, settings, upstreams);
  serveSitemap(gateway, settings, upstreams.api['vehicles-search']);
  await servePages(gateway);
  return gateway;
}

function explain(err: Failure, requestId: string): AppError {
  if (err instanceof AppError) return err;
  if (isBrokenConnection(err) || err instanceof errors.BodyTimeoutError) {
    log.warn({ err, requestId }, 'A service broke off its answer');
    return unavailable();
  }
  const status = err.statusCode ?? 500;
  if (status < 500) return refusedRequest(status, err.message);
  log.error({ err, requestId }, 'A request failed unexpectedly');
  return unexpected();
}
