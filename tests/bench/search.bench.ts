import { toQuery } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo } from '../support/feed-server';
import { Marketplace } from '../support/marketplace';
import { conditionsOf } from '../support/search-oracle';
import { System } from '../support/system';
import { CARS_PER_LOT, stockMarket } from './support/cars';
import { alternate, call, hangUp, inTurns, timed } from './support/load';
import { CpuProfile, megabytes, pidsOf } from './support/processes';
import { atMost, latencies, percentile, report } from './support/report';
import { madeUpSearch } from './support/searches';

const PAGE = 24;
const ROUNDS = 10;
const SEARCHES_PER_TURN = 100;
const CHECKED = 100;

const markets = [];

async function openMarket(cars, settings) {
  const system = await System.start({ settings });
  const market = { cars, system };
  markets.push(market);
  await stockMarket(system, new Marketplace(system.url), cars / CARS_PER_LOT);
  const { mongodb } = markets[0].system.state.pids;
  market.cpu = new CpuProfile({ ...pidsOf(system, 'gateway', 'vehicles-search'), mongodb });
  return system;
}

beforeAll(async () => {
  const { state } = await openMarket(10_000);
  await openMarket(100_000, { MONGO_URL: state.addresses.MONGO_URL, DATA_PREFIX: 'large' });
});
afterAll(async () => {
  hangUp();
  for (const { system } of markets.toReversed()) await system.dispose();
});

/** The two calls that the shop makes, side by side as it makes them. */
async function search({ system }, { filter, sort }) {
  const listings = `http://127.0.0.1:${system.port}/api/v1/listings`;
  const [page, counts] = await Promise.all([
    call(listings + toQuery({ filter, sort, range: [0, PAGE - 1] })),
    call(`${listings}/counts${toQuery(filter)}`),
  ]);
  const total = Number(page.headers['content-range'].split('/')[1]);
  const [cars, { condition }] = [page, counts].map(({ bytes }) => JSON.parse(bytes));
  const counted = condition.reduce((sum, { count }) => sum + count, 0);
  if (cars.length !== Math.min(PAGE, total) || counted !== total) {
    throw new Error(`The page, total and counts of ${JSON.stringify(filter)} disagree`);
  }
  return total;
}

/** Also warms it up, with searches that are not timed later. */
const expectTotalsOfMongoDb = (market) =>
  market.system.withDatabase('vehicles', (db) =>
    inTurns(numbersTo(CHECKED), 2, async (number) => {
      const asked = madeUpSearch(-number);
      const stored = await db.collection('vehicles').countDocuments(conditionsOf(asked.filter));
      expect([asked, await search(market, asked)]).toEqual([asked, stored]);
    }),
  );

function timeSearches(market, round) {
  const searches = numbersTo(SEARCHES_PER_TURN).map((number) =>
    madeUpSearch(round * SEARCHES_PER_TURN + number),
  );
  return market.cpu.during(searches.length, () =>
    inTurns(searches, 1, (asked) => timed(() => search(market, asked))),
  );
}

/** Search loads its catalog before it takes requests. */
async function timeRestart(market) {
  const memory = megabytes(market.system.state.pids['vehicles-search'], 'VmRSS');
  market.system.signal('vehicles-search', 'SIGKILL');
  const ms = await timed(() => eventually(() => search(market, madeUpSearch(0))));
  return `${Math.round(memory)} MB, and back ${(ms / 1000).toFixed(1)} s after being killed`;
}

test('a search with its counts, among 10,000 and among 100,000 cars', async () => {
  for (const market of markets) await expectTotalsOfMongoDb(market);
  const times = (await alternate(markets, ROUNDS, timeSearches)).map((rounds) => rounds.flat());

  const restarts = await inTurns(markets, 1, timeRestart);
  const lines = markets.flatMap(({ cars, cpu }, index) => [
    [`${cars} cars`, `${latencies(times[index], 50, 95, 99)}. ${cpu}`],
    [`The search process with ${cars}`, restarts[index]],
  ]);
  report('A storefront search with its counts', {
    ...Object.fromEntries(lines),
    'Growth of p95': atMost(2, percentile(times[1], 95) / percentile(times[0], 95)),
  });
});
