import { drainable, runProcess } from '@forecourt/platform/core';
import { createGateway } from './create-gateway';
import { startMetricsServer } from './metrics-server';
import { readGatewaySettings } from './settings';

runProcess('gateway', async () => {
  const settings = readGatewaySettings();
  const gateway = await createGateway(settings);
  const drain = drainable(gateway.server);
  await startMetricsServer(settings);
  await gateway.listen({ host: settings.HOST, port: settings.PORT });
  return async (stopping) => {
    await drain(stopping);
    await gateway.close();
  };
});
