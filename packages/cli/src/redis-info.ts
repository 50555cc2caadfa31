import { DEADLINE_MS } from '@forecourt/platform/core';
import { Redis } from 'ioredis';

/** INFO, because managed servers often refuse CONFIG. */
export async function readRedisInfo(url: string): Promise<string> {
  const limits = { connectTimeout: DEADLINE_MS, commandTimeout: DEADLINE_MS };
  const redis = new Redis(url, { retryStrategy: null, ...limits });
  const failure = new Promise<never>((_resolve, reject) => redis.on('error', reject));
  return Promise.race([redis.info(), failure]).finally(() => redis.disconnect());
}
