import { createHash } from 'node:crypto';
import { Client } from '../../support/client';
import { readRouteTable } from '../../support/route-table';

/** What stands for the system's address, whose port differs from run to run. */
const ORIGIN = 'http://origin.invalid';

/** These tell of the moment or of the software, and not of stored data. */
const NOT_STORED = /stuck-work|health|sync-customer|export|openapi|\/docs/;

const PICTURE = /http:\/\/origin\.invalid\/[^"]+\.(?:webp|jpe?g|png)/g;

export async function answerTo(url, token, path) {
  const { status, body } = await new Client(url, token).get(path);
  return {
    status,
    body: JSON.parse(JSON.stringify(body).replace(/http:\/\/localhost:\d+/g, ORIGIN)),
  };
}

export async function checksumOf(url, address) {
  const response = await fetch(address.replace(ORIGIN, url));
  const content = Buffer.from(await response.arrayBuffer());
  return response.ok ? createHash('sha256').update(content).digest('hex') : response.status;
}

/** Reads every route that needs no id, as each caller, and then each conversation and vehicle. */
export async function readEverything(url, callers) {
  const { routes } = await readRouteTable(callers.visitor);
  const today = new Date().toISOString().slice(0, 10);
  const paths = routes
    .filter(({ method, path }) => method === 'GET' && !path.includes('{') && !NOT_STORED.test(path))
    .map(({ path }) => (path.includes('/reports') ? `${path}?from=${today}&to=${today}` : path));

  const answers = [];
  for (const [caller, { token }] of Object.entries(callers)) {
    const queue = [...paths];
    for (const path of queue) {
      const { status, body } = await answerTo(url, token, path);
      const isPublic = answers.some((each) => each.caller === 'visitor' && each.path === path);
      if (status !== 200 || typeof body === 'string' || isPublic) continue;
      answers.push({ caller, path, body });
      if (['dealer', 'buyer', 'operator'].includes(caller)) queue.push(...detailsOf(path, body));
    }
  }
  return answers;
}

function detailsOf(path, body) {
  if (path.endsWith('/offers')) return body.map(({ id }) => `${path}/${id}/messages`);
  if (/\/(vehicles|disputes)$/.test(path)) return body.map(({ id }) => `${path}/${id}`);
  if (path.endsWith('/businesses')) return body.map(({ id }) => `/api/v1/brands/${id}`);
  return [];
}

export const picturesIn = (answers) => [...new Set(JSON.stringify(answers).match(PICTURE))];

/**
 * Names each value of `before` that `after` has lost or changed. `after` may have more fields and
 * more records.
 */
export function differences(before, after, place = '') {
  if (before === null || typeof before !== 'object' || after === null || after === undefined) {
    return before === after
      ? []
      : [`${place}: ${JSON.stringify(before)} → ${JSON.stringify(after)}`];
  }
  return Object.entries(before).flatMap(([key, value]) => {
    const id = Array.isArray(before) ? value?.id : undefined;
    const counterpart = id ? after.find((record) => record.id === id) : after[key];
    return differences(value, counterpart, `${place}.${id ?? key}`);
  });
}
