import { ok } from '../support/client';
import { feedOf, startFeedServer, testVin } from '../support/feed-server';
import { actionsOn, setOnCar, untilLogged } from '../support/inventory';
import { market, system } from '../support/shared';

let dealer, feed;

beforeEach(async () => {
  [dealer, feed] = await Promise.all([market.dealer(), startFeedServer()]);
});
afterEach(() => feed.close());

const sync = async (...cars) => (await dealer.sync(feed.serve(feedOf(...cars)))).counts;
const release = ({ id }, fields) => dealer.post(`/api/v1/vehicles/${id}/release`, { fields });
const edit = (car, changes) => ok(actionsOn(dealer, car).update(changes));

async function syncedCar(row = 1) {
  await sync(row);
  return dealer.car((await dealer.cars())[0]);
}

test('a released field takes the value of an unchanged row, and the others stay locked', async () => {
  const car = await syncedCar();
  expect(car).toMatchObject({ source: 'feed', isImported: false, lockedFields: [] });
  await edit(car, { title: 'My own words', priceRange: { min: 14_000 } });
  await ok(dealer.post(`/vehicle/business/delete-images/${car.id}`, { pictures: car.pictures }));
  await sync(1);
  expect(await dealer.cars()).toMatchObject([{ lockedFields: ['price', 'pictures', 'title'] }]);

  expect(await ok(release(car, ['price', 'pictures', 'make']))).toMatchObject({
    lockedFields: ['title'],
    price: 14_000,
    photoCount: 0,
  });
  await untilLogged(dealer, { action: 'vehicle.released', detail: 'Released the price, photos.' });

  await ok(dealer.post('/api/v1/feed-runs', {}));
  expect((await dealer.settledRun()).counts.updated).toBe(1);
  const { version, ...after } = await dealer.car(car);
  expect(after).toMatchObject({ title: 'My own words', price: 15_000, photoCount: 1 });
  expect((await ok(release(car, ['price']))).version).toBe(version);
});

test('a released price gives up its currency too', async () => {
  const car = await syncedCar();
  await edit(car, { priceRange: { min: 14_000 } });
  await ok(release(car, ['price']));
  await dealer.sync(feed.serve(feedOf({ number: 1, price: '9000 EUR' })));
  expect(await dealer.car(car)).toMatchObject({ price: 9000, currency: 'EUR' });
});

test('a release is seen by the next run although the feed says it has not changed', async () => {
  const url = feed.serve((request, response) =>
    request.headers['if-none-match']
      ? response.writeHead(304).end()
      : response.writeHead(200, { etag: '"same"' }).end(feedOf(1)),
  );
  await dealer.sync(url);
  const [car] = await dealer.cars();
  await edit(car, { priceRange: { min: 14_000 } });
  await ok(release(car, ['price']));
  await ok(dealer.post('/api/v1/feed-runs', {}));
  await dealer.settledRun();
  expect((await dealer.car(car)).price).toBe(15_000);
});

test.each([
  ['vin', 1, { VIN: testVin(9) }, testVin(1)],
  ['stockNumber', { number: 1, vin: '' }, { stockNumber: 'MINE' }, 'S1'],
])('a car whose corrected %s is released keeps its row', async (field, row, typed, inFeed) => {
  const car = await syncedCar(row);
  await edit(car, typed);
  expect((await ok(release(car, [field])))[field]).toBe(inFeed);
  expect(await sync(row)).toMatchObject({ created: 0, archived: 0 });
  expect(await dealer.cars({ q: inFeed })).toMatchObject([{ id: car.id, lockedFields: [] }]);
});

test("a corrected VIN stays locked while another car has the feed's", async () => {
  const car = await syncedCar();
  await edit(car, { VIN: testVin(9) });
  const other = await dealer.addCar({ VIN: testVin(1) });
  const { status, error } = await release(car, ['vin']);
  expect([status, error.code, error.vehicleId]).toEqual([409, 'vin_taken', other.id]);
  expect(await dealer.car(car)).toMatchObject({ vin: testVin(9), lockedFields: ['vin'] });
});

test('a release does not let the feed archive a car that the dealer restored', async () => {
  await sync(1, 2);
  const [car] = await dealer.cars({ q: 'S2' });
  await edit(car, { title: 'My own words' });
  await sync(1);
  await ok(actionsOn(dealer, car).restore());
  await ok(release(car, ['title']));
  expect((await sync(1)).archived).toBe(0);
});

test('only a list of lockable fields is taken', async () => {
  const car = await dealer.addCar();
  for (const fields of [undefined, [], 'price', ['priceCents'], ['price', null]]) {
    const { status, error } = await release(car, fields);
    expect([status, Object.keys(error.errors)]).toEqual([400, ['fields']]);
  }
});

test('a car says that it was imported, and since when the feed has missed it', async () => {
  const car = await dealer.addCar();
  expect(await dealer.car(car)).toMatchObject({ isImported: false, leftFeedAt: null });
  const leftFeedAt = new Date();
  await setOnCar(system, car, { feedId: 'upload', leftFeedAt });
  expect(await dealer.cars()).toMatchObject([
    { source: 'manual', isImported: true, leftFeedAt: leftFeedAt.toISOString() },
  ]);
});
