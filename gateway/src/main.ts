import { createHttpServer, drainable, runProcess, serveMetrics } from '@forecourt/platform/core';
import { createGateway } from './create-gateway';
import { readGatewaySettings } from './settings';

runProcess('gateway', async () => {
  const settings = readGatewaySettings();
  const gateway = await createGateway(settings);
  const drain = drainable(gateway.server);
  // The gateway's own port is public, so metrics have another. It closes with the process.
  if (settings.METRICS_PORT !== undefined) {
    const metrics = createHttpServer();
    serveMetrics(metrics);
    await metrics.listen({ host: settings.HOST, port: settings.METRICS_PORT });
  }
  await gateway.listen({ host: settings.HOST, port: settings.PORT });
  return async (stopping) => {
    await drain(stopping);
    await gateway.close();
  };
});
