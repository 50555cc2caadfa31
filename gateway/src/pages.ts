import fastifyStatic from '@fastify/static';
import { sendError, unknownRoute } from '@forecourt/platform/core';
import type { FastifyInstance } from 'fastify';
import { join, sep } from 'node:path';
import { NON_PAGE_PREFIXES, isUnder } from './route-table';

const BUILT_PORTAL = join(__dirname, '../../portal/dist');
const HASHED_ASSETS = join(BUILT_PORTAL, 'assets') + sep;
export const SHOP_PAGE = join(BUILT_PORTAL, 'shop.html');

function pageFor(url: string): string {
  if (isUnder(['/shop'], url)) return 'shop.html';
  return isUnder(['/ops'], url) ? 'ops.html' : 'index.html';
}

/** Serves the built portal. Any path that is not a file or an API's is a page of one of its apps. */
export async function servePages(gateway: FastifyInstance): Promise<void> {
  await gateway.register(fastifyStatic, {
    root: BUILT_PORTAL,
    cacheControl: false,
    preCompressed: true,
    setHeaders(reply, path) {
      const rule = path.startsWith(HASHED_ASSETS) ? 'max-age=31536000, immutable' : 'no-cache';
      void reply.header('cache-control', rule);
    },
  });

  gateway.setNotFoundHandler(({ method, url }, reply) => {
    if (!['GET', 'HEAD'].includes(method) || isUnder(NON_PAGE_PREFIXES, url)) {
      sendError(reply, unknownRoute(method, url));
    } else {
      void reply.sendFile(pageFor(url));
    }
  });
}
