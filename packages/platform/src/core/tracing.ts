import {
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  context,
  propagation,
  trace,
  type Attributes,
  type Span,
} from '@opentelemetry/api';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readSettings, textMatching } from './settings';

const TRACING_SETTINGS = {
  OTEL_EXPORTER_OTLP_ENDPOINT: textMatching(/^https?:\/\/[^\s/]\S*$/)({
    default: undefined,
    desc: 'the address of an OTLP/HTTP collector, such as http://collector:4318',
  }),
};

export const tracer = trace.getTracer('forecourt');

let tracing: { isPublic: boolean; flush: () => Promise<void> } | undefined;

export const isTracing = () => tracing !== undefined;

/** Loads the SDK, if the settings name a collector. Call it before making a server or a client. */
export async function startTracing(processName: string): Promise<void> {
  if (!readSettings(TRACING_SETTINGS).OTEL_EXPORTER_OTLP_ENDPOINT) return;
  const { exportSpans } = await import('./span-export.js');
  tracing = { isPublic: processName === 'gateway', flush: exportSpans(processName) };
}

/** Sends the spans that are still held. It never fails, and waits only briefly. */
export async function flushTraces(): Promise<void> {
  await tracing?.flush();
}

/** Carries the current trace into a call to another of our processes. */
export function traceHeaders(): Record<string, string> {
  const headers = {};
  propagation.inject(context.active(), headers);
  return headers;
}

/** Runs background work as a trace of its own. */
export function inTrace<Result>(
  name: string,
  attributes: Attributes,
  work: (span: Span) => Promise<Result>,
): Promise<Result> {
  return tracer.startActiveSpan(name, { root: true, attributes }, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      // Without the message, which may quote data. The log has it under the request id.
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}

export function traceRequests(server: FastifyInstance): void {
  if (!tracing) return;
  const { isPublic } = tracing;
  const spans = new WeakMap<FastifyRequest, Span>();

  server.addHook('onRequest', (request, reply, done) => {
    const { headers, routeOptions } = request;
    // A client could otherwise have every request of its own sampled.
    if (isPublic) delete headers.traceparent;
    if (routeOptions.config.quiet) {
      done();
      return;
    }

    const span = startRequestSpan(request);
    spans.set(request, span);
    // The proxy passes the request's headers on, and so the trace with them.
    propagation.inject(trace.setSpan(ROOT_CONTEXT, span), headers);
    // Unlike onResponse, this also comes when the client hangs up.
    reply.raw.once('close', () => {
      if (reply.raw.headersSent) span.setAttribute('http.response.status_code', reply.statusCode);
      if (reply.statusCode >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
      span.end();
    });
    done();
  });

  // Reading the body would lose a context that was entered any earlier.
  server.addHook('preHandler', (request, _reply, done) => {
    const span = spans.get(request);
    context.with(span ? trace.setSpan(ROOT_CONTEXT, span) : ROOT_CONTEXT, done);
  });
}

function startRequestSpan({ id, method, headers, routeOptions }: FastifyRequest): Span {
  // The route's pattern, never the URL, which may hold a token.
  const { url: route } = routeOptions;
  const attributes = {
    'http.request.method': method,
    'http.route': route,
    'forecourt.request_id': id,
  };
  return tracer.startSpan(
    route ? `${method} ${route}` : method,
    { kind: SpanKind.SERVER, attributes },
    propagation.extract(ROOT_CONTEXT, { traceparent: headers.traceparent }),
  );
}
