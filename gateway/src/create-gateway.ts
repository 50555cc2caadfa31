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
import { serveHealth } from './health';
import { servePages } from './pages';
import { proxyToServices } from './proxy';
import { limitRates } from './rate-limits';
import { secureResponses } from './security';
import type { GatewaySettings } from './settings';

export async function createGateway(settings: GatewaySettings): Promise<FastifyInstance> {
  const gateway = createHttpServer({ proxyHops: settings.TRUSTED_PROXIES });
  // Bodies stream through unread.
  gateway.removeAllContentTypeParsers();

  gateway.setErrorHandler<FastifyError | AppError>((err, request, reply) => {
    if (err instanceof AppError) return sendError(reply, err);
    const status = err.statusCode ?? 500;
    if (status < 500) return sendError(reply, refusedRequest(status, err.message));
    log.error({ err, requestId: request.id }, 'A request failed unexpectedly');
    sendError(reply, unexpected());
  });

  await secureResponses(gateway, settings);
  if (settings.RATE_LIMITS) await limitRates(gateway, settings);
  serveHealth(gateway, settings);
  await serveApiDocs(gateway, settings);
  await proxyToServices(gateway, settings);
  await servePages(gateway);
  return gateway;
}
