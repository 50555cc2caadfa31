import { DEADLINE_MS, REDIS_SETTINGS, StartupError, readSettings } from '@forecourt/platform/core';
import { Redis } from 'ioredis';
import { reasonOf } from '../error-text';

export async function checkRedis(environment: NodeJS.ProcessEnv): Promise<string> {
  const { REDIS_URL } = readSettings(REDIS_SETTINGS, environment);
  const info = await readInfo(REDIS_URL).catch((error: unknown) => {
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

/** INFO, because managed servers often refuse CONFIG. */
async function readInfo(url: string): Promise<string> {
  const limits = { connectTimeout: DEADLINE_MS, commandTimeout: DEADLINE_MS };
  const redis = new Redis(url, { retryStrategy: null, ...limits });
  const failure = new Promise<never>((_resolve, reject) => redis.on('error', reject));
  return Promise.race([redis.info(), failure]).finally(() => redis.disconnect());
}
