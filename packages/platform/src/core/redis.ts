import { Redis, type RedisOptions } from 'ioredis';
import { log } from './logger';

const RECONNECT_MS = 500;

export const REDIS_BEHAVIOR = {
  /** For commands that a request waits for. */
  failFast: { enableOfflineQueue: false, commandTimeout: 1000 },
  /** For workers and fan-out, whose commands wait until Redis is back. */
  patient: { enableOfflineQueue: true, commandTimeout: undefined, maxRetriesPerRequest: null },
} satisfies Record<string, RedisOptions>;

export function connectRedis(url: string, behavior: keyof typeof REDIS_BEHAVIOR): Redis {
  const redis = new Redis(url, { ...REDIS_BEHAVIOR[behavior], retryStrategy: () => RECONNECT_MS });
  let outageLogged = false;
  redis.on('ready', () => (outageLogged = false));
  redis.on('error', (err) => {
    if (!outageLogged) log.warn({ err }, 'Redis is not answering');
    outageLogged = true;
  });
  return redis;
}
