import { invalidRequest, missing } from './errors';
import { fields, integer, optional, text, type Read, type Shape } from './params';
import type { Store } from './store';

export interface Route {
  method: 'GET' | 'POST' | 'DELETE';
  path: string;
  /** `id` is the one in the path, if it has one. */
  run(store: Store, params: unknown, id: string): object;
}

/** A handler refuses before it changes anything, since nothing is rolled back. */
export function route<Fields extends Shape>(
  name: `${Route['method']} /${string}`,
  shape: Fields,
  handle: (store: Store, params: Read<Fields>, id: string) => object,
): Route {
  const [method, path] = name.split(' ') as [Route['method'], string];
  return { method, path, run: (store, raw, id) => handle(store, fields(shape)(raw, ''), id) };
}

const PAGING = { limit: optional(integer), starting_after: optional(text) };

/** `select` returns oldest first. The list is served newest first, a page at a time. */
export function listRoute<Fields extends Shape>(
  path: `/${string}`,
  shape: Fields,
  select: (store: Store, params: Read<Fields>, id: string) => { id: string }[],
): Route {
  return route(`GET ${path}`, { ...shape, ...PAGING }, (store, params, id) => {
    const { limit = 10, starting_after: after } = params as Read<typeof PAGING>;
    if (limit < 1 || limit > 100) throw invalidRequest('limit must be from 1 to 100.', 'limit');
    const all = select(store, params, id).toReversed();
    const first = all.findIndex((object) => object.id === after) + 1;
    if (after && first === 0) throw missing('object', after);
    const data = all.slice(first, first + limit);
    return { object: 'list', url: `/v1${path}`, has_more: first + limit < all.length, data };
  });
}

/** Whether a value passes a filter that may have been left out. */
export const matches = <Value>(value: Value, wanted: Value | undefined) =>
  wanted === undefined || value === wanted;
