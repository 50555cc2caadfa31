import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo, startFeedServer } from '../support/feed-server';
import { Marketplace } from '../support/marketplace';
import { System } from '../support/system';
import { madeUpCar, stockMarket } from './support/cars';
import { FIRST_PAGE, fetchPage } from './support/list-page';
import { atRate, hangUp, inTurns, timed } from './support/load';
import { CpuProfile, megabytes, pidsOf } from './support/processes';
import { seeded } from './support/random';
import { atMost, latencies, median, percentile, report } from './support/report';

const ROWS = 100_000;
const RAW_BATCH = 1000;
const PAGES_PER_SECOND = 50;
const IDLE_PAGES = 500;

const HEADER =
  'VIN,Stock,Year,Make,Model,Trim,Body,Price,Cost,Mileage,Condition,Exterior Color,Interior Color,Transmission,Description,Photos\n';

function rowOf(number) {
  const car = madeUpCar(number);
  const price = car.priceCents / 100;
  const cells = [
    ...[car.vin, car.stockNumber, car.year, car.make, car.model, car.trim, car.bodyStyle],
    ...[price, price - 2000, car.odometer.value, car.condition],
    ...[car.exterior, car.interior, car.transmission, `"${car.description}"`],
    car.photos.map(({ sourceUrl }) => sourceUrl).join('|'),
  ];
  return `${cells.join()}\n`;
}

const fileOf = (rows) => Buffer.from(HEADER + rows.join(''));

let system, market, feed, rows;

beforeAll(async () => {
  [system, feed] = await Promise.all([
    System.start({ settings: { FEED_PHOTOS: 'link' } }),
    startFeedServer(),
  ]);
  market = new Marketplace(system.url);
  rows = numbersTo(ROWS).map(rowOf);
});
afterAll(() => {
  hangUp();
  return Promise.all([feed.close(), system.dispose()]);
});

/** From the request to the end of the run, by the run's own clock, so that polling adds nothing. */
async function timedSync(dealer, url) {
  const start = Date.now();
  await ok(dealer.toggleSync(true, url));
  const run = await eventually(
    async () => {
      const latest = await dealer.latestRun();
      return latest.finishedAt !== null && latest;
    },
    { withinMs: 8 * 60_000, everyMs: 1000 },
  );
  expect(run.status).toBe('applied');
  // So that the catalog's catching up does not slow whatever is timed next.
  await eventually(() => ok(market.visitor.get('/api/v1/listings/counts')));
  return { counts: run.counts, seconds: (Date.parse(run.finishedAt) - start) / 1000 };
}

/** Upserts a dealership's cars by id, unordered, into an empty collection with the same indexes. */
function timedRawUpserts(dealer) {
  return system.withDatabase('vehicles', async (db) => {
    const [cars, copy] = [
      db.collection('vehicles'),
      db.collection('raw', { writeConcern: { w: 'majority' } }),
    ];
    await copy.createIndexes((await cars.indexes()).filter(({ name }) => name !== '_id_'));
    const documents = await cars.find({ businessId: dealer.id }).sort({ _id: 1 }).toArray();

    const start = performance.now();
    while (documents.length > 0) {
      const upserts = documents.splice(0, RAW_BATCH).map((car) => ({
        replaceOne: { filter: { _id: car._id }, replacement: car, upsert: true },
      }));
      await copy.bulkWrite(upserts, { ordered: false });
    }
    const seconds = (performance.now() - start) / 1000;
    expect(await copy.countDocuments()).toBe(ROWS);
    await copy.drop();
    return seconds;
  });
}

/** The median of nine. */
async function pageTime(dealer, filter) {
  const page = () => ok(dealer.get('/api/v1/vehicles', { filter, range: [0, 19] }));
  expect(await page()).toHaveLength(20);
  return `${median(await inTurns(numbersTo(9), 1, () => timed(page))).toFixed(0)} ms`;
}

test('a sync of 100,000 rows, against the raw driver', async () => {
  const [small, large] = await Promise.all([market.dealer(), market.dealer()]);
  const { fraction } = seeded('shuffle');
  const shuffled = rows
    .map((row) => [fraction(), row])
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row);

  const tenth = await timedSync(small, feed.serve(fileOf(rows.slice(0, ROWS / 10))));
  const first = await timedSync(large, feed.serve(fileOf(rows)));
  const raw = await timedRawUpserts(large);
  const again = await timedSync(large, feed.serve(fileOf(shuffled)));
  expect([tenth.counts.created, first.counts.created, again.counts.unchanged]).toEqual([
    ROWS / 10,
    ROWS,
    ROWS,
  ]);

  const inSeconds = (seconds) => `${seconds.toFixed(1)} s`;
  report('A feed sync', {
    'Raw upserts of 100,000 cars': inSeconds(raw),
    'First sync of 100,000 rows': inSeconds(first.seconds),
    'The same rows, shuffled': inSeconds(again.seconds),
    'First sync of 10,000 rows': inSeconds(tenth.seconds),
    'First against raw': atMost(1.5, first.seconds / raw),
    'Unchanged against first': atMost(0.25, again.seconds / first.seconds),
    '100,000 against 10,000': atMost(12, first.seconds / tenth.seconds),
    "The worker's peak in MB": atMost(
      500,
      megabytes(system.state.pids['vehicles-worker'], 'VmHWM'),
    ),
    'A page of that one lot': await pageTime(large, {}),
    'A search of that one lot': await pageTime(large, { q: 'honda civic' }),
  });
});

test("other dealers' lists while such a sync runs", async () => {
  const [dealers, syncing] = await Promise.all([stockMarket(system, market, 50), market.dealer()]);
  const { pick } = seeded('lists');
  const turnPage = () =>
    timed(() => fetchPage(`http://127.0.0.1:${system.port}${FIRST_PAGE}`, pick(dealers)));
  const whileIdle = () => atRate(PAGES_PER_SECOND, (turn) => turn < IDLE_PAGES, turnPage);
  await inTurns(numbersTo(2000), 8, turnPage);

  const url = feed.serve(fileOf(rows));
  const before = await whileIdle();
  let isSyncing = true;
  const cpu = new CpuProfile(
    pidsOf(system, 'vehicles-worker', 'mongodb', 'vehicles', 'vehicles-search', 'gateway'),
  );
  const [sync, busy] = await cpu.during(ROWS, () =>
    Promise.all([
      timedSync(syncing, url).finally(() => (isSyncing = false)),
      atRate(PAGES_PER_SECOND, () => isSyncing, turnPage),
    ]),
  );
  const idle = [...before, ...(await whileIdle())];
  expect(sync.counts.created).toBe(ROWS);

  report(`${PAGES_PER_SECOND} pages a second through the gateway`, {
    'Idle, before and after': latencies(idle, 50, 95, 99),
    [`During a sync of ${sync.seconds.toFixed(1)} s`]: latencies(busy, 50, 95, 99),
    'Rows, with the pages meanwhile': cpu,
    'p95 against idle': atMost(3, percentile(busy, 95) / percentile(idle, 95)),
  });
});
