// These tests walk every route that the running services serve, so a new route joins by itself.
import { Ajv } from 'ajv';
import { Client, ok } from '../support/client';
import { feedOf, startFeedServer } from '../support/feed-server';
import { unique, uniqueEmail } from '../support/marketplace';
import { readRouteTable } from '../support/route-table';
import { market } from '../support/shared';

const OPEN_TO_ANYONE = [
  'GET /api/v1/listings',
  'GET /api/v1/listings/{vehicleId}',
  'GET /media/{key}',
  'POST /api/v1/buyer/codes',
  'POST /api/v1/buyer/sessions',
  'POST /api/v1/operator/sessions',
  'POST /business/auth/v2/login',
  'POST /business/auth/v2/sign-up',
];

const OPEN_TO_GATED_DEALERS = [
  'GET /api/business/v2/switch/{businessId}',
  'GET /business/subscriptions/get-all-subscriptions',
  'POST /business/auth/check-auth-status',
  'POST /business/auth/logout',
];

let document, routes, feed;

beforeAll(async () => {
  ({ document, routes } = await readRouteTable(market.visitor));
  feed = await startFeedServer();
});
afterAll(() => feed.close());

const routesFor = (who) => routes.filter(({ access }) => access.who === who);
const names = (some) => some.map(({ name }) => name).sort();

/** Signing out comes last, so that one session can walk all the others. */
const signingOutLast = (some) => {
  const endsSession = ({ name }) => /logout|sessions\/current/.test(name);
  return some.toSorted((a, b) => endsSession(a) - endsSession(b));
};

/** The routes that did not answer `status`, each with what it answered instead. */
async function exceptions(some, client, status) {
  const found = [];
  for (const route of signingOutLast(some)) {
    const answer = await route.call(client);
    if (answer.status !== status) found.push(`${route.name}: ${answer.status}`);
  }
  return found;
}

/** A dealership with one record of every kind, all bearing `secret` where they hold text. */
async function furnishedDealership() {
  const secret = `secret${unique()}`;
  const dealer = await market.dealer({ dealershipName: secret, accountType: 'corporate' });
  const buyer = await market.buyer({ fullName: secret });
  const car = await dealer.addCar({ title: secret });
  const offer = await ok(buyer.offer(car));
  await ok(buyer.say(offer, secret));
  const run = await dealer.sync(feed.serve(feedOf({ number: 1, stock: secret })));

  // A route whose parameter is not named here fails the tests below until it is.
  const ids = {
    businessId: [dealer.id],
    vehicleId: [car.id],
    offerId: [offer.id],
    vehicleOrOfferId: [car.id, offer.id],
    runId: [run.id],
  };
  const records = async () => ({
    user: (await ok(dealer.post('/business/auth/check-auth-status'))).user,
    cars: await dealer.cars(),
    offers: await ok(dealer.get('/api/v1/offers')),
    runs: await ok(dealer.get('/api/v1/feed-runs')),
    conversation: await ok(dealer.conversation(offer)),
  });
  const traces = [secret, ...Object.values(ids).flat()];
  return { dealer, buyer, ids, records, traces };
}

const ownValues = ({ ids }) =>
  Object.fromEntries(Object.entries(ids).map(([name, [first]]) => [name, first]));

/** Each call that names one of the victim's records, with the caller's own ids elsewhere. */
function* callsAimedAt(victim, route) {
  for (const input of route.inputs) {
    if (input.in === 'path' && !victim.ids[input.name]) {
      throw new Error(`${route.name}: add a record for "${input.name}" to furnishedDealership`);
    }
    for (const id of victim.ids[input.name] ?? []) yield { [input.name]: id };
  }
}

/** A list asked for the victim's records by every filter that takes an id. */
function* filtersAimedAt(victim, route) {
  if (!route.inputs.some(({ name }) => name === 'filter')) return;
  yield { filter: { id: Object.values(victim.ids).flat() } };
  for (const [name, [id]] of Object.entries(victim.ids)) yield { filter: { [name]: id } };
}

describe('who may call', () => {
  test('only the pinned routes are open to anyone, or to a gated dealer', () => {
    expect(names(routesFor('anyone'))).toEqual(OPEN_TO_ANYONE);
    expect(names(routes.filter(({ access }) => access.evenWhenGated))).toEqual(
      OPEN_TO_GATED_DEALERS,
    );
  });

  test('every other route answers 401 with no token, a forged one or a dead one', async () => {
    const closed = routes.filter(({ name }) => !OPEN_TO_ANYONE.includes(name));
    const [living, dead] = await Promise.all([market.dealer(), market.dealer()]);
    await ok(dead.post('/business/auth/logout'));
    const [, claims] = living.token.split('.');
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.`;
    const spliced = dead.token.replace(/\..*\./, `.${claims}.`);

    expect(closed.length).toBeGreaterThan(25);
    for (const token of [undefined, 'nonsense', unsigned, spliced, dead.token]) {
      expect(await exceptions(closed, new Client(market.url, token), 401)).toEqual([]);
    }
  });

  test('a route answers 403 to every other kind of caller', async () => {
    const callers = {
      dealer: await market.dealer(),
      buyer: await market.buyer(),
      operator: await market.operator(),
    };
    for (const [kind, client] of Object.entries(callers)) {
      const others = routes.filter(({ access }) => ![kind, 'anyone'].includes(access.who));
      expect(await exceptions(others, client, 403)).toEqual([]);
    }
  });

  test('a dealer who awaits approval gets 403 outside the account routes', async () => {
    const gated = routesFor('dealer').filter(({ name }) => !OPEN_TO_GATED_DEALERS.includes(name));
    expect(await exceptions(gated, await market.applicant(), 403)).toEqual([]);
  });
});

describe("someone else's records", () => {
  test.each(['dealer', 'buyer'])('no %s route serves or changes them', async (who) => {
    const [victim, intruder] = [await furnishedDealership(), await furnishedDealership()];
    const before = await victim.records();
    const faults = [];
    let aimed = 0;

    for (const route of signingOutLast(routesFor(who))) {
      // Any buyer may make an offer on any listed car.
      if (route.name === 'POST /api/v1/buyer/offers') continue;
      const attempt = async (values) => {
        const answer = await route.call(intruder[who], { ...ownValues(intruder), ...values });
        const text = JSON.stringify(answer.body);
        if (victim.traces.some((trace) => text.includes(trace))) faults.push(`${route.name} leaks`);
        return answer;
      };
      for (const values of callsAimedAt(victim, route)) {
        const { status } = await attempt(values);
        if (status !== 404) faults.push(`${route.name} ${Object.keys(values)}: ${status}`);
        aimed += 1;
      }
      for (const values of filtersAimedAt(victim, route)) await attempt(values);

      // With the caller's own ids the route must get past its lookup, or the 404s prove nothing.
      const { status } = await attempt({});
      if (status >= 300 && status !== 409) faults.push(`${route.name} with own ids: ${status}`);
    }

    expect(faults).toEqual([]);
    expect(aimed).toBeGreaterThan(2);
    expect(await victim.records()).toEqual(before);
  });
});

describe('input and output', () => {
  async function callersWithRecords() {
    const own = await furnishedDealership();
    const callers = { ...own, anyone: market.visitor, operator: await market.operator() };
    return { callers, values: ownValues(own) };
  }

  test('a value of the wrong kind gets a 400 that names its field, and changes nothing', async () => {
    const { callers, values } = await callersWithRecords();
    const before = await callers.records();
    const faults = [];

    for (const route of routes) {
      for (const { name, in: place } of route.inputs) {
        const inJson = place === 'body' && route.bodyType === 'application/json';
        const wrongValues = inJson ? [{ $ne: null }, [['x']]] : [];
        if (place === 'path') wrongValues.push('not-an-id', "' OR 1=1", 'f'.repeat(500));
        else if (name !== 'image') wrongValues.push('x'.repeat(place === 'body' ? 30_000 : 3000));

        for (const wrong of wrongValues) {
          const answer = await route.call(callers[route.access.who], { ...values, [name]: wrong });
          if (answer.status !== 400 || !answer.error.errors?.[name]) {
            faults.push(
              `${route.name} ${name}=${JSON.stringify(wrong).slice(0, 20)}: ${answer.status}`,
            );
          }
        }
      }
    }
    expect(faults).toEqual([]);
    expect(await callers.records()).toEqual(before);
  });

  test('odd text in any field is never a 500', async () => {
    const { callers, values } = await callersWithRecords();
    const faults = [];
    for (const route of routes) {
      for (const { name } of route.inputs.filter((input) => input.in !== 'path')) {
        for (const odd of ['a\0b@example.test', '\ud800', '$where', '-1', '1e999', '(.*', 'null']) {
          const given = {
            ...values,
            email: uniqueEmail(),
            [name]: name === 'filter' ? { q: odd } : odd,
          };
          const { status } = await route.call(callers[route.access.who], given);
          if (status >= 500) faults.push(`${route.name} ${name}=${JSON.stringify(odd)}: ${status}`);
        }
      }
    }
    expect(faults).toEqual([]);
  });

  test('every route is described, and answers as its description says', async () => {
    const { callers, values } = await callersWithRecords();
    const ajv = new Ajv({ strict: false, validateFormats: false });
    const faults = [];

    for (const route of signingOutLast(routes)) {
      const answer = await route.call(callers[route.access.who], {
        ...values,
        email: uniqueEmail(),
      });
      const { summary, responses } = route.operation;
      const described = responses[answer.status >= 400 ? 'default' : answer.status];
      const schema = described?.content?.['application/json']?.schema;
      const fits =
        schema && ajv.validate({ ...schema, components: document.components }, answer.body);
      if (!summary || !fits) faults.push(`${route.name} ${answer.status}: ${ajv.errorsText()}`);
    }
    expect(faults).toEqual([]);
  });
});
