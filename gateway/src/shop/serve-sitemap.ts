import { DEV_PATH, STOREFRONTS_PATH, shopPaths, type SitemapContents } from '@forecourt/contracts';
import { DEADLINE_MS, notFound, type Replicas } from '@forecourt/platform/core';
import { escapeUTF8 } from 'entities';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { GatewaySettings } from '../settings';
import { publicReader } from './public-data';

// All at the root, since a sitemap may name only addresses under its own folder.
export const SITEMAP_PREFIX = '/sitemap';
const INDEX = `${SITEMAP_PREFIX}.xml`;
const STOREFRONTS = `${SITEMAP_PREFIX}-storefronts.xml`;
const vehiclesPart = (part: number | string) => `${SITEMAP_PREFIX}-cars-${part}.xml`;

const NOT_FOR_ROBOTS = ['/ops', DEV_PATH, shopPaths.offers, shopPaths.account, shopPaths.signIn];
const ENTRIES = { sitemapindex: 'sitemap', urlset: 'url' };

type Request = FastifyRequest<{ Params: { part?: string } }>;

export function serveSitemap(
  gateway: FastifyInstance,
  { PUBLIC_URL }: GatewaySettings,
  search: Replicas,
): void {
  function serve(url: string, type: string, write: (request: Request) => Promise<string> | string) {
    gateway.route({
      method: ['GET', 'HEAD'],
      url,
      async handler(request: Request, reply) {
        const text = await write(request);
        return reply.type(`${type}; charset=utf-8`).header('cache-control', 'no-cache').send(text);
      },
    });
  }

  async function read<Data>({ id }: Request, path = ''): Promise<Data> {
    const readPublic = publicReader(search, id, DEADLINE_MS);
    const data = await readPublic<Data>(`${STOREFRONTS_PATH}/sitemap${path}`);
    if (!data) throw notFound('sitemap');
    return data;
  }

  function toXml(root: keyof typeof ENTRIES, paths: string[]): string {
    const entry = ENTRIES[root];
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
      ...paths.map((path) => `<${entry}><loc>${escapeUTF8(PUBLIC_URL + path)}</loc></${entry}>`),
      `</${root}>\n`,
    ].join('\n');
  }

  serve('/robots.txt', 'text/plain', () => {
    const rules = NOT_FOR_ROBOTS.map((path) => `Disallow: ${path}`);
    return ['User-agent: *', ...rules, '', `Sitemap: ${PUBLIC_URL}${INDEX}\n`].join('\n');
  });

  serve(INDEX, 'application/xml', async (request) => {
    const { carParts } = await read<SitemapContents>(request);
    const parts = Array.from({ length: carParts }, (_part, index) => vehiclesPart(index + 1));
    return toXml('sitemapindex', [STOREFRONTS, ...parts]);
  });

  serve(STOREFRONTS, 'application/xml', async (request) => {
    const { groupIds, dealershipIds } = await read<SitemapContents>(request);
    const pages = [...groupIds.map(shopPaths.group), ...dealershipIds.map(shopPaths.dealership)];
    return toXml('urlset', [shopPaths.vehicles, ...pages]);
  });

  serve(vehiclesPart(':part(^\\d+)'), 'application/xml', async (request) => {
    const path = `/cars?part=${Number(request.params.part)}`;
    const { vehicleIds } = await read<{ vehicleIds: string[] }>(request, path);
    // A sitemap with no address is not valid.
    if (vehicleIds.length === 0) throw notFound('sitemap');
    return toXml('urlset', vehicleIds.map(shopPaths.vehicle));
  });
}
