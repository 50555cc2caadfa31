import { LIMITS, errorBodyFor } from '@forecourt/contracts';
import { fastify, type FastifyHttpOptions, type FastifyInstance, type FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { refusedRequest, type AppError } from './app-error';
import { isStillSending } from './drain';
import { log } from './logger';
import { measureRequests } from './metrics';
import { DEADLINE_HEADER, REQUEST_ID_HEADER, asRequest } from './request-context';
import { traceRequests } from './tracing';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Keeps successful probes and polls out of the log, and all of them out of metrics and traces. */
    quiet?: boolean;
  }
}

const PLAUSIBLE_REQUEST_ID = /^[\w-]{8,64}$/;

/** The HTTP server of every process: request ids, the deadline, metrics, traces and the request log. */
export function createHttpServer(options: FastifyHttpOptions<Server> = {}): FastifyInstance {
  const server = fastify({
    ...options,
    bodyLimit: LIMITS.jsonBodyBytes,
    // Long enough that an overlong id reaches its validation and is named as the cause.
    routerOptions: { maxParamLength: 2000 },
    return503OnClosing: false,
    // A HEAD must not run a GET that acts, such as closing a deal.
    exposeHeadRoutes: false,
    genReqId({ headers }) {
      const given = headers[REQUEST_ID_HEADER];
      return typeof given === 'string' && PLAUSIBLE_REQUEST_ID.test(given) ? given : randomUUID();
    },
    frameworkErrors(_error, _request, reply) {
      sendError(reply, refusedRequest(400, 'The address of this request is malformed.'));
    },
  });

  measureRequests(server);
  traceRequests(server);

  server.addHook('onRequest', (request, reply, done) => {
    void reply.header(REQUEST_ID_HEADER, request.id);
    done();
  });

  // After the body has arrived, so that a slow connection does not use up the deadline.
  server.addHook('preHandler', ({ id, headers }, _reply, done) => {
    asRequest(id, done, Math.trunc(Number(headers[DEADLINE_HEADER])) || undefined);
  });

  // After an early refusal the rest of the body is read and dropped. Closing instead would reset a
  // client before it has read the answer, and not reading would stall the connection's next request.
  server.addHook('onSend', ({ raw }, reply, _payload, done) => {
    if (isStillSending(raw)) reply.removeHeader('connection');
    raw.unpipe().resume();
    done();
  });

  server.addHook('onResponse', (request, reply, done) => {
    const { url: route, config } = request.routeOptions;
    if (!config.quiet || reply.statusCode >= 400) {
      // The route's pattern, never the URL: a query may hold a feed's password.
      const { id: requestId, method } = request;
      const ms = Math.round(reply.elapsedTime);
      log.info({ requestId, method, route, status: reply.statusCode, ms }, 'request');
    }
    done();
  });

  return server;
}

export function sendError(reply: FastifyReply, error: AppError): void {
  const { url, id } = reply.request;
  void reply
    .status(error.status)
    .type('application/json')
    .header('cache-control', 'no-store')
    .send(errorBodyFor(url, error.toBody(id)));
}
