import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRouteTable, signingOutLast } from '../support/route-table';
import { market } from '../support/shared';
import { ROOT } from '../support/system';

/** The table in the manual, as the permissions of each role and kind of key. */
function documentedPermissions() {
  const page = readFileSync(join(ROOT, 'docs/accounts.md'), 'utf8');
  const lines = /^\| Permission .*?\n\n/ms.exec(page)[0].trim().split('\n');
  const [header, , ...rows] = lines.map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
  const allowedIn = (column) => rows.filter((row) => row[column] === 'yes').map(([name]) => name);
  return Object.fromEntries(header.slice(2).map((grant, index) => [grant, allowedIn(index + 2)]));
}

const DOCUMENTED = documentedPermissions();

let routes;
beforeAll(async () => {
  routes = (await readRouteTable(market.visitor)).routes.filter(
    ({ access }) => access.who === 'dealer',
  );
});

async function holderOf(grant) {
  const owner = await market.dealer({ accountType: 'corporate' });
  if (grant === 'dealershipKey') return market.delegate(owner);
  if (grant === 'vehicleKey')
    return market.delegate(owner, { vehicleId: (await owner.addCar()).id });
  return market.member(owner, grant);
}

test('the manual has a column for each role and key, and a row for each permission in use', () => {
  expect(Object.keys(DOCUMENTED)).toEqual([
    'owner',
    'manager',
    'sales',
    'inventory',
    'dealershipKey',
    'vehicleKey',
  ]);
  expect(new Set(DOCUMENTED.owner)).toEqual(new Set(routes.map(({ access }) => access.permission)));
});

test.each(Object.keys(DOCUMENTED))(
  '%s is refused on exactly the routes that the manual says',
  async (grant) => {
    const holder = await holderOf(grant);
    expect(holder.user.permissions).toEqual(DOCUMENTED[grant]);

    const faults = [];
    for (const route of signingOutLast(routes)) {
      const { status } = await route.call(holder);
      const isAllowed = DOCUMENTED[grant].includes(route.access.permission);
      if (status === 401 || status >= 500 || isAllowed === (status === 403))
        faults.push(`${route.name}: ${status}`);
    }
    expect(faults).toEqual([]);
  },
);
