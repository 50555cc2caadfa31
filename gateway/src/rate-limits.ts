import rateLimit, { normalizeIP, type FastifyRateLimitStore } from '@fastify/rate-limit';
import LocalStore from '@fastify/rate-limit/store/LocalStore';
import RedisStore from '@fastify/rate-limit/store/RedisStore';
import { LIMITS, SOCKET_PATH, shopPaths } from '@forecourt/contracts';
import { connectRedis, dependencyUp, tooManyRequests } from '@forecourt/platform/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PREFIXES, SIGN_IN_PREFIXES, isUnder, pathOf } from './route-table';
import type { GatewaySettings } from './settings';
import { SITEMAP_PREFIX } from './shop/serve-sitemap';

// One page asks for dozens of photos, and a socket that polls makes a request per event.
const LIMITED = Object.values(PREFIXES)
  .flat()
  .filter((prefix) => prefix !== '/media' && prefix !== SOCKET_PATH);

// The shop's pages and the sitemap each cost a call to vehicles or search.
const isLimited = (url: string) =>
  isUnder([...LIMITED, shopPaths.vehicles], url) || pathOf(url).startsWith(SITEMAP_PREFIX);

const isSignIn = ({ url }: FastifyRequest) => isUnder(SIGN_IN_PREFIXES, url);

/** Counts in Redis, so that replicas share the limits. A replica that cannot reach it counts alone. */
function storeFor({ REDIS_URL, DATA_PREFIX }: GatewaySettings) {
  const redis = connectRedis(REDIS_URL, 'failFast');
  const report = (isUp: boolean) => dependencyUp.set({ dependency: 'redis' }, Number(isUp));
  redis.on('ready', () => report(true)).on('close', () => report(false));
  report(false);

  const shared = new RedisStore(false, false, redis, `${DATA_PREFIX}:rate:`);
  const own = new LocalStore();
  return class implements FastifyRateLimitStore {
    incr: FastifyRateLimitStore['incr'] = (key, done, windowMs, max) =>
      shared.incr(
        key,
        (error, count) => (error ? own.incr(key, done, windowMs, max) : done(null, count)),
        windowMs,
        max,
      );
    child = () => this;
  };
}

/** Limits per client address. */
export async function limitRates(gateway: FastifyInstance, settings: GatewaySettings) {
  await gateway.register(rateLimit, {
    store: storeFor(settings),
    timeWindow: 60_000,
    allowList: ({ url }) => !isLimited(url),
    // One IPv6 customer has a whole /64 to choose from, which therefore counts as one address.
    keyGenerator: (request) =>
      `${isSignIn(request) ? 'sign-in' : 'api'}:${normalizeIP(request.ip)}`,
    max: (request) =>
      isSignIn(request) ? LIMITS.signInCallsPerAddressPerMinute : LIMITS.callsPerAddressPerMinute,
    errorResponseBuilder: (_request, { max, after }) =>
      tooManyRequests(`An address may make ${max} such calls a minute. Try again in ${after}.`),
  });
}
