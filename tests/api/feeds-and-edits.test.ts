// A feed runs every hour, and must not undo what the dealer did in between.
import { ok } from '../support/client';
import { feedOf, startFeedServer, testVin } from '../support/feed-server';
import { actionsOn, twoDealerships } from '../support/inventory';
import { market } from '../support/shared';

let dealer, feed;

beforeEach(async () => {
  [dealer, feed] = await Promise.all([market.dealer(), startFeedServer()]);
});
afterEach(() => feed.close());

const sync = async (...cars) => {
  const { status, counts } = await dealer.sync(feed.serve(feedOf(...cars)));
  expect(status).toBe('applied');
  return counts;
};
const carNumber = async (number, filter = {}) =>
  (await dealer.cars({ q: `S${number}`, ...filter }))[0];
const atPrice = (price, ...numbers) => numbers.map((number) => ({ number, price }));

test("an edit locks only the values that it changed, and a feed's prices join the history", async () => {
  await sync(1, 2);
  const [priced, renamed] = [await carNumber(1), await carNumber(2)];
  await ok(actionsOn(dealer, priced).update({ priceRange: { min: 14_500 } }));
  await ok(
    actionsOn(dealer, renamed).update({ title: 'My own words', priceRange: { min: 15_000 } }),
  );

  await sync(atPrice(13_000, 1, 2));
  expect((await dealer.car(priced)).price).toBe(14_500);
  expect(await dealer.car(renamed)).toMatchObject({
    title: 'My own words',
    priceHistory: [{ price: 15_000 }, { price: 13_000 }],
  });
});

test('a corrected VIN or stock number keeps its row, until the new VIN has a row of its own', async () => {
  const withoutVin = { number: 2, vin: '', price: 9000 };
  await sync(1, { number: 2, vin: '' });
  const [first, second] = [await carNumber(1), await carNumber(2)];
  await ok(actionsOn(dealer, first).update({ VIN: testVin(9) }));
  await ok(actionsOn(dealer, second).update({ stockNumber: 'MINE' }));

  expect(await sync(atPrice(9000, 1), withoutVin)).toMatchObject({
    created: 0,
    updated: 2,
    archived: 0,
  });
  expect(await dealer.car(first)).toMatchObject({ vin: testVin(9), price: 9000 });
  expect(await dealer.car(second)).toMatchObject({ stockNumber: 'MINE', price: 9000 });

  expect(await sync(1, withoutVin, 9)).toMatchObject({ created: 1, archived: 0 });
  expect(await carNumber(9)).toMatchObject({ id: first.id, vin: testVin(9) });
});

test('a typed VIN outlasts a run that misses its row, unless another car has taken it', async () => {
  const staying = [3, 4, 5, 6, 7, 8];
  await sync(1, 2, ...staying);
  const [keeper, loser] = [await carNumber(1), await carNumber(2)];
  await ok(actionsOn(dealer, keeper).update({ VIN: testVin(91) }));
  await ok(actionsOn(dealer, loser).update({ VIN: testVin(92) }));
  expect((await sync(...staying)).archived).toBe(2);
  await dealer.addCar({ VIN: testVin(92) });

  expect(await sync(1, 2, ...staying)).toMatchObject({ created: 0, updated: 2 });
  expect(await dealer.car(keeper)).toMatchObject({ vin: testVin(91), archived: false });
  expect(await dealer.car(loser)).toMatchObject({ vin: testVin(2), archived: false });
});

test('a car that was sold or deleted is neither revived nor made again', async () => {
  await sync(1, 2, { number: 3, vin: '' });
  await ok(actionsOn(dealer, await carNumber(1)).sell());
  for (const number of [2, 3]) {
    expect((await ok(actionsOn(dealer, await carNumber(number)).remove())).archived).toBe(true);
  }
  expect(await sync(atPrice(9000, 1, 2, 3))).toMatchObject({ created: 0, updated: 0 });
  expect(await dealer.cars()).toMatchObject([{ stockNumber: 'S1', sellingStatus: 'sold' }]);
});

test('a car that was entered by hand and deleted does not come back by the feed', async () => {
  const [dropped, archived] = [
    await dealer.addCar({ VIN: testVin(1) }),
    await dealer.addCar({ VIN: testVin(2) }),
  ];
  await ok((await market.buyer()).offer(archived));
  for (const car of [dropped, archived]) await ok(actionsOn(dealer, car).remove());
  expect(await sync(1, 2, 3)).toMatchObject({ created: 1 });

  const again = await dealer.addCar({ VIN: testVin(1) });
  expect(await sync(1, 2, 3)).toMatchObject({ created: 0, updated: 1 });
  expect((await dealer.car(again)).source).toBe('feed');
});

test('a disabled car returns disabled', async () => {
  await sync(1, 2);
  const car = await carNumber(2);
  await ok(actionsOn(dealer, car).setStatus(0));
  await sync(1);
  await sync(1, 2);
  expect(await dealer.car(car)).toMatchObject({ archived: false, enabled: false });
});

test('a restored car stays without a row, and follows the feed again once it has one', async () => {
  await sync(1, 2);
  await sync(1);
  await ok(actionsOn(dealer, await carNumber(2, { archived: true })).restore());
  expect((await sync(1)).archived).toBe(0);
  expect(await sync(1, 2)).toMatchObject({ created: 0, unchanged: 2 });
  expect((await sync(1)).archived).toBe(1);
});

test('a car that was moved away is not made again, and follows the feed when it is back', async () => {
  let branch;
  [dealer, branch] = await twoDealerships(market);
  await sync(1, { number: 2, vin: '' });
  const cars = await dealer.cars();
  for (const car of cars) await ok(actionsOn(dealer, car).moveTo(branch));

  expect(await sync(atPrice(9000, 1, 2))).toMatchObject({ created: 0, updated: 0 });
  expect(await branch.cars()).toMatchObject(Array(2).fill({ price: 15_000, source: 'manual' }));

  for (const car of cars) await ok(actionsOn(branch, car).moveTo(dealer));
  await sync(atPrice(9000, 1, 2));
  expect(await dealer.cars()).toMatchObject(cars.map(({ id }) => ({ id, price: 9000 })));
});
