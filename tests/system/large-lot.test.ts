// One dealership with 100,000 cars. MongoDB's profiler records what each HTTP call really examines.
import { LIMITS, VEHICLE_SORTS } from '@forecourt/contracts';
import { newVehicle } from '../../services/vehicles/src/inventory/vehicle.record';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo, testVin } from '../support/feed-server';
import { bulk, daysAgo } from '../support/inventory';
import { Marketplace } from '../support/marketplace';
import { RENO, listings, locate, readSitemap } from '../support/storefront';
import { System } from '../support/system';

const CARS = 100_000;
const PAGE = 20;
const DOCUMENTS_PER_RESULT = 10;
const [BIG_AUCTION, SMALL_AUCTION, EMPTY_AUCTION] = ['a', 'b', 'c'].map((digit) =>
  digit.repeat(24),
);
const MODELS = [
  ['Honda', 'Civic'],
  ['Honda', 'Accord'],
  ['Ford', 'F-150'],
  ['Toyota', 'Camry'],
];

let system, market, dealer;

/** The rare values are on the oldest cars, where a walk from the newest finds them last. */
function carNumber(number) {
  const isRare = number <= 3;
  const [make, model] = isRare ? ['Lancia', 'Delta'] : MODELS[number % MODELS.length];
  const year = isRare ? 1987 : 2015 + (number % 7);
  const content = {
    title: `${year} ${make} ${model}`,
    vin: testVin(number),
    stockNumber: `S${number}`,
    year,
    make,
    model,
    bodyStyle: model === 'F-150' ? 'Truck' : 'Sedan',
    fuelType: number % 9 === 0 ? 'Hybrid' : 'Gas',
    condition: number % 11 === 0 ? 'new' : 'used',
    odometer: { value: (number * 37) % 150_000, unit: 'mi' },
    priceCents: isRare ? 9_000_000 : 500_000 + (number % 401) * 10_000,
    currency: 'USD',
    photos: [],
  };
  const isArchived = number % 97 === 0;
  return {
    ...newVehicle(content),
    _id: number.toString(16).padStart(24, '0'),
    businessId: dealer.id,
    enabled: !isRare,
    sellingStatus: isRare ? 'sold' : 'available',
    archivedBy: isArchived ? ['feed', 'dealer'][number % 2] : null,
    numberOfOffers: isRare ? 5 : 0,
    listedAt: daysAgo(isRare ? 900 : (CARS - number) / 1000),
    auctionIds: isRare ? [SMALL_AUCTION] : number % 5 === 0 ? [BIG_AUCTION] : [],
  };
}

const inVehicles = (use) => system.withDatabase('vehicles', use);

beforeAll(async () => {
  system = await System.start();
  market = new Marketplace(system.url);
  dealer = await market.dealer();
  await inVehicles(async (db) => {
    for (let done = 0; done < CARS; done += 5000) {
      await db.collection('vehicles').insertMany(numbersTo(5000).map((n) => carNumber(done + n)));
    }
  });
}, 600_000);
afterAll(() => system.dispose(), 60_000);

/** Makes the call, and adds up the documents examined by the queries that hold `mark`. */
const profiled = (call, mark = dealer.id) =>
  inVehicles(async (db) => {
    await db.command({ profile: 2 });
    const answer = await call().finally(() => db.command({ profile: 0 }));
    const profile = db.collection('system.profile');
    const entries = await profile.find({ ns: `${db.databaseName}.vehicles` }).toArray();
    await profile.drop();
    const queries = entries.filter((entry) => JSON.stringify(entry).includes(mark));
    expect([answer.status, queries.length > 0]).toEqual([200, true]);
    const total = (figure) => queries.reduce((sum, query) => sum + query[figure], 0);
    return { answer, examined: total('docsExamined'), keys: total('keysExamined') };
  });

async function expectCheapPage(query, results) {
  const { answer, examined } = await profiled(() =>
    dealer.get('/api/v1/vehicles', { range: [0, PAGE - 1], ...query }),
  );
  expect(answer.data).toHaveLength(results);
  expect(examined).toBeGreaterThanOrEqual(results);
  expect(examined).toBeLessThanOrEqual(results * DOCUMENTS_PER_RESULT);
}

describe('a page and its count examine at most ten documents per result', () => {
  const sorts = VEHICLE_SORTS.flatMap((name) => [
    [name, 'ASC'],
    [name, 'DESC'],
  ]);
  test.each(sorts)('sorted by %s %s', (...sort) => expectCheapPage({ sort }, PAGE));

  test('far down the list', () =>
    expectCheapPage({ sort: ['price', 'ASC'], range: [90_000, 90_019] }, PAGE));

  test.each([
    [{ make: 'Honda' }, PAGE],
    [{ make: 'Lancia' }, 3],
    [{ make: 'Tatra' }, 0],
    [{ year: 2019 }, PAGE],
    [{ year: 1987 }, 3],
    [{ year: 1950 }, 0],
    [{ minPrice: 6000, maxPrice: 40_000 }, PAGE],
    [{ minPrice: 80_000 }, 3],
    [{ maxPrice: 5000 }, PAGE],
    [{ maxPrice: 100 }, 0],
    [{ sellingStatus: 'available' }, PAGE],
    [{ sellingStatus: 'sold' }, 3],
    [{ sellingStatus: 'pending' }, 0],
    [{ enabled: true }, PAGE],
    [{ enabled: false }, 3],
    [{ sellingStatus: 'available', enabled: false }, 0],
    [{ archived: true }, PAGE],
    [{ maxDaysListed: 7 }, PAGE],
    [{ minDaysListed: 30, maxDaysListed: 60 }, PAGE],
    [{ minDaysListed: 365 }, 3],
    [{ minDaysListed: 1000 }, 0],
    [{ auctionId: BIG_AUCTION }, PAGE],
    [{ auctionId: SMALL_AUCTION }, 3],
    [{ auctionId: EMPTY_AUCTION }, 0],
    [{ q: 'h' }, PAGE],
    [{ q: 'civic' }, PAGE],
    [{ q: 'delta' }, 3],
    [{ q: 'zeppelin' }, 0],
    [{ q: '2019 honda civic' }, PAGE],
    [{ q: 'honda f150' }, 0],
    [{ q: 'S54321' }, 1],
    [{ q: '054321' }, 1],
    [{ q: testVin(54_321) }, 1],
    [{ q: 'honda', year: 2019, maxPrice: 9000, enabled: true }, PAGE],
  ])('filtered by %j', (filter, results) =>
    expectCheapPage({ filter, sort: ['createdAt', 'DESC'] }, results),
  );

  test("on the specification's call, and for the makes that the filter offers", async () => {
    const path = `/vehicle/business/get-vehicle-by-business/${dealer.id}`;
    for (const query of [{ page: 900 }, { auctionId: BIG_AUCTION }]) {
      const { answer, examined } = await profiled(() => dealer.get(path, query));
      expect(answer.data.vehicles).toHaveLength(PAGE);
      expect(examined).toBeLessThanOrEqual(PAGE * DOCUMENTS_PER_RESULT);
    }
    const { answer, examined } = await profiled(() => dealer.get('/api/v1/vehicles/makes'));
    expect([answer.data, examined]).toEqual([['Ford', 'Honda', 'Lancia', 'Toyota'], 0]);
  });
});

describe('the storefront', () => {
  const SORTS = [
    ['createdAt', 'DESC'],
    ['price', 'ASC'],
    ['price', 'DESC'],
    ['year', 'ASC'],
    ['year', 'DESC'],
    ['odometer', 'ASC'],
    ['distance', 'ASC'],
  ];
  const FILTERS = [
    [{ q: '2019 honda civic' }, PAGE],
    [{ q: 'S54321' }, 1],
    [{ q: 'delta' }, 0],
    [{ make: 'honda', model: 'civic' }, PAGE],
    [{ bodyStyle: 'truck' }, PAGE],
    [{ fuelType: 'Hybrid' }, PAGE],
    [{ condition: 'new' }, PAGE],
    [{ minPrice: 6000, maxPrice: 9000 }, PAGE],
    [{ minYear: 2017, maxYear: 2018 }, PAGE],
    [{ maxMiles: 10_000 }, PAGE],
    [{ withinMiles: 10 }, PAGE],
    [{ make: 'Ford', bodyStyle: 'Sedan' }, 0],
  ];

  // Every query of the storefront asks for this, the reading of the page's own cars included.
  const searched = (call) => profiled(call, '"sellingStatus":"available"');

  async function expectOnlyThePageRead(filter, sort, results = PAGE, first = 0) {
    const query = { sort, range: [first, first + PAGE - 1] };
    const { answer, examined } = await searched(() =>
      listings(market, { ...RENO, ...filter }, query),
    );
    expect(answer.data).toHaveLength(results);
    expect(examined).toBe(results);
  }

  beforeAll(async () => {
    await locate(market, dealer, RENO);
    // Past 50 dealerships a search changes index, and past 200 MongoDB changes plan.
    const contact = { name: 'Empty lot', address: '', phoneNumber: '', contactEmail: null };
    const others = numbersTo(250).map((number) => ({
      _id: String(number).padStart(24, 'e'),
      ...{ version: 1, listed: true, contact, group: null, location: RENO },
    }));
    await inVehicles((db) => db.collection('dealerships').insertMany(others));
  });

  describe.each([
    ['the marketplace', () => ({})],
    ['one dealership', () => ({ businessId: dealer.id })],
  ])('a search of %s reads only the cars of its page', (_name, scope) => {
    test.each(SORTS)('sorted by %s %s', (...sort) => expectOnlyThePageRead(scope(), sort));

    // The sorts take turns, since a filter is settled on the same keys whatever the order.
    test.each(FILTERS.map((row, index) => [...row, SORTS[index % SORTS.length]]))(
      'filtered by %j, finding %i, sorted by %j',
      (filter, results, sort) => expectOnlyThePageRead({ ...scope(), ...filter }, sort, results),
    );

    test('far down the list', () => expectOnlyThePageRead(scope(), SORTS[1], PAGE, 90_000));

    test('and its counts read none', async () => {
      const { answer, examined } = await searched(() =>
        market.visitor.get('/api/v1/listings/counts', { ...scope(), q: 's', minYear: 2015 }),
      );
      expect(answer.data.make[0].count).toBeGreaterThan(CARS / 3);
      expect(examined).toBe(0);
    });
  });

  test('a busy first page walks few keys, and still drops a hidden car at once', async () => {
    const firstPage = () => listings(market, { make: 'Toyota' }, { range: [0, PAGE - 1] });
    // The demo dealers have Toyotas too.
    const first = (await ok(firstPage())).find(({ businessId }) => businessId === dealer.id);
    await ok(bulk(dealer, [first], 'disable'));
    const { answer, keys } = await searched(firstPage);
    expect(answer.data.map(({ id }) => id)).not.toContain(first.id);
    expect(keys).toBeLessThan(CARS / 100);
  });

  test('the sitemap names every car on sale once, in parts within the protocol’s limit', async () => {
    const parts = await readSitemap(market);
    const cars = parts.flat().filter((path) => path.startsWith('/shop/cars/'));
    const onSale = await inVehicles((db) =>
      db
        .collection('vehicles')
        .countDocuments({ enabled: true, archivedBy: null, sellingStatus: 'available' }),
    );
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(50_000);
    expect([cars.length, new Set(cars).size]).toEqual([onSale, onSale]);
  });
});

test('a bulk action takes as many cars as its limit says', async () => {
  const cars = await dealer.cars();
  const { done } = await ok(bulk(dealer, cars, 'changePriceBy', { amount: 1 }));
  expect(done).toHaveLength(LIMITS.bulkVehicles);
  await eventually(async () =>
    expect(await dealer.activity({ action: 'vehicle.changed' })).toHaveLength(done.length),
  );
});

describe('the export', () => {
  const download = () =>
    fetch(`${system.url}/api/v1/vehicles/export.csv`, { headers: { authorization: dealer.token } });

  test('has every car', async () => {
    const lines = (await (await download()).text()).trimEnd().split('\r\n');
    expect(lines).toHaveLength(1 + CARS - Math.floor(CARS / 97));
  }, 300_000);

  // Last, because it takes the cars away.
  test('breaks off, and does not just end, when the database fails in mid-stream', async () => {
    const response = await download();
    expect(response.status).toBe(200);
    await inVehicles((db) => db.collection('vehicles').drop());
    await expect(response.text()).rejects.toThrow('terminated');
  });
});
