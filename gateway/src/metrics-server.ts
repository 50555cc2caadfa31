import { createHttpServer, serveMetrics } from '@forecourt/platform/core';
import type { GatewaySettings } from './settings';

/** The gateway's other port is public, so its metrics have one of their own. It ends with the process. */
export async function startMetricsServer({ HOST, METRICS_PORT }: GatewaySettings): Promise<void> {
  if (METRICS_PORT === undefined) return;
  const server = createHttpServer();
  serveMetrics(server);
  await server.listen({ host: HOST, port: METRICS_PORT });
}
