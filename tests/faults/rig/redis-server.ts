import { Redis } from 'ioredis';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, choosePort } from '../../../packages/cli/src/local/ports';
import { findOrProvision } from '../../../packages/cli/src/local/programs';
import { readLocalSettings } from '../../../packages/cli/src/local/settings';
import { Program } from './program';

/** It saves when it is stopped, so it comes back with stale contents. Wiping is another fault. */
export async function startRedis(folder) {
  const launcher = await findOrProvision('redis-server', readLocalSettings().cacheDir);
  const [port, path] = [await choosePort(), mkdtempSync(join(folder, 'redis-'))];
  const url = `redis://${LOOPBACK}:${port}`;
  const launch = launcher(path, port, ({ dir, bind }) => [
    ...['--dir', dir, '--bind', bind, '--port', String(port), '--protected-mode', 'no'],
    ...['--save', '3600 1', '--maxmemory-policy', 'noeviction'],
  ]);
  async function send(command) {
    const redis = new Redis(url, { retryStrategy: null }).on('error', () => undefined);
    return redis.call(command).finally(() => redis.disconnect());
  }

  const program = new Program(
    `${path}.log`,
    () => launch,
    () => send('ping'),
  );
  await program.start();
  return { url, program, wipe: () => send('flushall') };
}
