import { LIMITS } from '@forecourt/contracts';
import {
  AppError,
  createHttpServer,
  log,
  refusedRequest,
  sendError,
  unexpected,
} from '@forecourt/platform/core';
import type { FastifyError, FastifyInstance } from 'fastify';
import { serveApiDocs } from './api-docs';
import { receiveBodies } from './bodies';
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

export async function createGateway(settings: GatewaySettings): Promise<FastifyInstance> {
  const gateway = createHttpServer({
    trustProxy: (_address, hop) => hop < settings.TRUSTED_PROXIES,
    requestTimeout: LIMITS.requestMinutes * 60_000,
    http: { IncomingMessage: GatewayRequest },
  });
  // Node stops listening to a connection that upgrades, and a reset would then end the process.
  gateway.server.on('connection', (connection) => connection.on('error', () => undefined));

  gateway.setErrorHandler<Failure>((err, { id }, reply) => sendError(reply, explain(err, id)));

  const upstreams = findUpstreams(settings);
  receiveBodies(gateway);
  await secureResponses(gateway, settings);
  if (settings.RATE_LIMITS) await limitRates(gateway, settings);
  serveHealth(gateway, upstreams);
  await serveApiDocs(gateway, upstreams);
  await proxyToServices(gateway, settings, upstreams);
  await serveSite(gateway, settings);
  serveShopPages(gateway, settings, upstreams.api.vehicles);
  serveSitemap(gateway, settings, upstreams.api.vehicles);
  await servePages(gateway);
  return gateway;
}

function explain(err: Failure, requestId: string): AppError {
  if (err instanceof AppError) return err;
  const status = err.statusCode ?? 500;
  if (status < 500) return refusedRequest(status, err.message);
  log.error({ err, requestId }, 'A request failed unexpectedly');
  return unexpected();
}
