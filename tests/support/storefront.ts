import { SaxesParser } from 'saxes';
import { ok } from './client';
import { eventually } from './eventually';

export const RENO = { latitude: 39.53, longitude: -119.81 };
export const SACRAMENTO = { latitude: 38.58, longitude: -121.49 };

export const listings = (market, filter, query = {}) =>
  market.visitor.get('/api/v1/listings', { filter, ...query });

export const counts = (market, filter) => ok(market.visitor.get('/api/v1/listings/counts', filter));

export const storefront = (market, id) =>
  eventually(() => ok(market.visitor.get(`/api/v1/storefronts/${id}`)));

export const groupIdOf = async (market, dealer) => (await storefront(market, dealer.id)).group.id;

export async function locate(market, dealer, location) {
  await ok(dealer.patch(`/business/auth/update-location/${dealer.id}`, location));
  await eventually(async () => (await counts(market, { businessId: dealer.id })).hasLocations);
}

/** The paths that a sitemap or its index names. Throws unless it is well-formed and of that kind. */
async function pathsIn(market, path, root) {
  const { status, body, headers } = await market.visitor.get(path);
  expect([status, headers.get('content-type')]).toEqual([200, 'application/xml; charset=utf-8']);
  expect(body).toContain(`<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`);
  const paths = [];
  const parser = new SaxesParser();
  parser.on('text', (text) => text.trim() && paths.push(new URL(text).pathname));
  parser.write(body).close();
  return paths;
}

/** The pages in each part of the sitemap. */
export async function readSitemap(market) {
  const parts = [];
  for (const part of await pathsIn(market, '/sitemap.xml', 'sitemapindex')) {
    parts.push(await pathsIn(market, part, 'urlset'));
  }
  return parts;
}
