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

type Failure = FastifyError | AppError;

export async function createGateway(settings: GatewaySettings): Promise<FastifyInstance> {
  const gateway = createHttpServer({ proxyHops: settings.TRUSTED_PROXIES });
  // Bodies stream through unread.
  gateway.removeAllContentTypeParsers();

  gateway.setErrorHandler<Failure>((err, { id }, reply) => sendError(reply, explain(err, id)));

  await secureResponses(gateway, settings);
  if (settings.RATE_LIMITS) await limitRates(gateway, settings);
  serveHealth(gateway, settings);
  await serveApiDocs(gateway, settings);
  await proxyToServices(gateway, settings);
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
