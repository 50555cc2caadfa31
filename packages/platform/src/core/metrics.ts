import type { FastifyInstance } from 'fastify';
import { Gauge, Histogram, collectDefaultMetrics, register } from 'prom-client';

const requests = new Histogram({
  name: 'forecourt_http_request_duration_seconds',
  help: 'Answered requests, by route pattern. Probes and polls are left out.',
  labelNames: ['method', 'route', 'status'],
  buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 10],
});

export const dependencyUp = new Gauge({
  name: 'forecourt_dependency_up',
  help: 'Whether a store that this process needs answers.',
  labelNames: ['dependency'],
});

/** Names this process in every series, and adds Node's own. */
export function startMetrics(processName: string): void {
  register.setDefaultLabels({ process: processName });
  collectDefaultMetrics();
}

export function measureRequests(server: FastifyInstance): void {
  server.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    // Never the URL, which would let a client make series without end.
    const { url: route = 'unmatched', config } = routeOptions;
    if (!config.quiet)
      requests.observe({ method, route, status: reply.statusCode }, reply.elapsedTime / 1000);
    done();
  });
}

/** Only for a server that the public cannot reach. `refresh` collects the current values. */
export function serveMetrics(server: FastifyInstance, refresh?: () => Promise<void>): void {
  server.get('/metrics', { config: { quiet: true } }, async (_request, reply) => {
    await refresh?.();
    return reply.type(register.contentType).send(await register.metrics());
  });
}
