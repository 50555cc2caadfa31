import { internalUrls } from '@forecourt/platform/core';
import type { FastifyInstance } from 'fastify';
import { request } from 'undici';
import type { GatewaySettings } from './settings';

const PROBE_MS = 2000;
// Uptime monitors ask with HEAD.
const PROBE = { exposeHeadRoute: true, config: { quiet: true } };

export function serveHealth(gateway: FastifyInstance, settings: GatewaySettings): void {
  const processes = Object.entries({
    ...internalUrls(settings),
    'vehicles-worker': settings.VEHICLES_WORKER_INTERNAL_URL,
  });

  gateway.get('/health/live', PROBE, () => ({ live: true }));

  gateway.get('/health/ready', PROBE, async (_request, reply) => {
    const answers = await Promise.all(processes.map(([, url]) => isReady(url)));
    const down = processes.filter((_entry, index) => !answers[index]).map(([name]) => name);
    return reply.status(down.length === 0 ? 200 : 503).send({ ready: down.length === 0, down });
  });
}

async function isReady(url: string): Promise<boolean> {
  try {
    const response = await request(`${url}/health/ready`, {
      signal: AbortSignal.timeout(PROBE_MS),
    });
    await response.body.dump();
    return response.statusCode === 200;
  } catch {
    return false;
  }
}
