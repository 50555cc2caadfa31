import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import { LIMITS, SOCKET_PATH, shopPaths } from '@forecourt/contracts';
import { connectRedis, tooManyTries } from '@forecourt/platform/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PREFIXES, SIGN_IN_PREFIXES, isUnder, pathOf } from './route-table';
import type { GatewaySettings } from './settings';
import { SITEMAP_PREFIX } from './shop/serve-sitemap';

// One page asks for dozens of photos, and a socket that polls makes a request per event.
const LIMITED = Object.values(PREFIXES)
  .flat()
  .filter((prefix) => prefix !== '/media' && prefix !== SOCKET_PATH);

// The shop's pages and the sitemap each cost the vehicles service a call.
const isLimited = (url: string) =>
  isUnder([...LIMITED, shopPaths.cars], url) || pathOf(url).startsWith(SITEMAP_PREFIX);

const isSignIn = ({ url }: FastifyRequest) => isUnder(SIGN_IN_PREFIXES, url);

/** Limits per client address, counted in Redis so that replicas share them. */
export async function limitRates(gateway: FastifyInstance, settings: GatewaySettings) {
  await gateway.register(rateLimit, {
    redis: connectRedis(settings.REDIS_URL, 'failFast'),
    nameSpace: `${settings.DATA_PREFIX}:rate:`,
    timeWindow: 60_000,
    allowList: ({ url }) => !isLimited(url),
    // One IPv6 customer has a whole /64 to choose from, which therefore counts as one address.
    keyGenerator: (request) =>
      `${isSignIn(request) ? 'sign-in' : 'api'}:${normalizeIP(request.ip)}`,
    max: (request) =>
      isSignIn(request) ? LIMITS.signInCallsPerAddressPerMinute : LIMITS.callsPerAddressPerMinute,
    errorResponseBuilder: (_request, { max, after }) =>
      tooManyTries(`An address may make ${max} such calls a minute. Try again in ${after}.`),
    // The limits per account are kept in MongoDB, so a Redis outage need not stop the marketplace.
    skipOnError: true,
  });
}
