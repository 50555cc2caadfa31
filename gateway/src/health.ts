import type { FastifyInstance } from 'fastify';
import type { Upstreams } from './upstreams';

const READINESS = { path: '/health/ready', waitMs: 2000 };
// Uptime monitors ask with HEAD.
const PROBE = { exposeHeadRoute: true, config: { quiet: true } };

/** A process is up while one of its replicas is ready. */
export function serveHealth(gateway: FastifyInstance, { internal, worker }: Upstreams): void {
  const processes = Object.entries({ ...internal, 'vehicles-worker': worker });

  gateway.get('/health/live', PROBE, () => ({ live: true }));

  gateway.get('/health/ready', PROBE, async (_request, reply) => {
    const answers = await Promise.all(
      processes.map(([, replicas]) => replicas.anyAnswersOk(READINESS)),
    );
    const down = processes.filter((_entry, index) => !answers[index]).map(([name]) => name);
    return reply.status(down.length === 0 ? 200 : 503).send({ ready: down.length === 0, down });
  });
}
