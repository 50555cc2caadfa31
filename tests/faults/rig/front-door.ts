import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { LOOPBACK, loopbackUrl } from '../../../packages/cli/src/local/ports';

/**
 * Stands where a load balancer would, and hands each connection to the first gateway that takes it.
 * It never repeats a request, so it hides no failure.
 */
export async function openFrontDoor(ports) {
  const clients = new Set();
  const server = createServer({ noDelay: true }, async (client) => {
    clients.add(client.on('close', () => clients.delete(client)).on('error', () => undefined));
    for (const port of ports) {
      const gateway = connect({ port, host: LOOPBACK, noDelay: true });
      if (await once(gateway, 'connect').catch(() => false)) {
        return pipeline(client, gateway, client, () => client.destroy());
      }
    }
    client.destroy();
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return {
    url: loopbackUrl(server.address().port),
    close() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}
