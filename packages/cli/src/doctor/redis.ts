import { REDIS_SETTINGS, StartupError, readSettings } from '@forecourt/platform/core';
import { reasonOf } from '../error-text';
import { readRedisInfo } from '../redis-info';

export async function checkRedis(environment: NodeJS.ProcessEnv): Promise<string> {
  const { REDIS_URL } = readSettings(REDIS_SETTINGS, environment);
  const info = await readRedisInfo(REDIS_URL).catch((error: unknown) => {
    throw new StartupError(`It cannot be used (${reasonOf(error)}). Start it, or mend REDIS_URL.`);
  });
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  if (field('role') === 'slave') {
    throw new StartupError(
      'It is a replica, which takes no writes. Point REDIS_URL at its primary.',
    );
  }
  const policy = field('maxmemory_policy') ?? 'not known';
  if (policy !== 'noeviction') {
    throw new StartupError(
      `Its maxmemory-policy is ${policy}, so it may drop jobs. Set that to noeviction.`,
    );
  }
  return 'It answers, and evicts nothing.';
}
