import { ok } from '../support/client';
import { actionsOn, bulk, daysAgo, untilCar } from '../support/inventory';
import { unique } from '../support/marketplace';
import { market } from '../support/shared';

const AUCTIONS = '/api/v1/operator/auctions';

let operator, dealer;

beforeAll(async () => {
  [operator, dealer] = await Promise.all([market.operator(), market.dealer()]);
});

const between = (first, last) => ({ startsAt: daysAgo(-first), endsAt: daysAgo(-last) });
const make = (fields = {}) =>
  operator.post(AUCTIONS, { title: `Sale ${unique()}`, ...between(-1, 1), ...fields });

test('dealers find auctions by title and status', async () => {
  const word = `w${unique()}`;
  const ended = await ok(make({ title: `Winter ${word}`, ...between(-3, -2) }));
  const live = await ok(make({ title: `Spring ${word}` }));
  const upcoming = await ok(make({ title: `Summer ${word}`, ...between(2, 3) }));
  const search = async (title) =>
    (await ok(dealer.get('/auction/search/auction-title', { title }))).auctions;

  expect(await search(word)).toMatchObject(
    [upcoming, live, ended].map(({ id, title }) => ({ _id: id, title })),
  );
  expect(await search(`SPR ${word}`)).toMatchObject([{ _id: live.id }]);
  expect(await search('.*')).toEqual([]);
  expect((await search('')).length).toBeGreaterThanOrEqual(3);
  for (const [status, { id }] of Object.entries({ ended, live, upcoming })) {
    expect(await ok(dealer.get('/api/v1/auctions', { filter: { q: word, status } }))).toMatchObject(
      [{ id, status }],
    );
  }
});

test('making an auction again, as after a lost answer, answers the first', async () => {
  const fields = { title: `Sale ${unique()}`, ...between(1, 2) };
  const first = await ok(make(fields));
  expect(await ok(make(fields))).toEqual(first);
});

test('a change merges, and the times must be real and in order', async () => {
  const auction = await ok(make());
  const path = `${AUCTIONS}/${auction.id}`;
  const refused = [
    await make(between(2, 1)),
    await make({ endsAt: '2040-02-30T10:00:00Z' }),
    await make({ endsAt: '2040-02-01T10:00' }),
    await operator.put(path, { startsAt: daysAgo(-5) }),
  ];
  expect(refused.map(({ error }) => Object.keys(error.errors))).toEqual(Array(4).fill(['endsAt']));

  await ok(operator.put(path, { title: 'Renamed sale' }));
  expect(await ok(operator.get(path))).toEqual({ ...auction, title: 'Renamed sale' });
});

test('dealers enter and withdraw cars until it ends, and deleting it takes the rest out', async () => {
  const { id: auctionId } = await ok(make());
  const path = `${AUCTIONS}/${auctionId}`;
  const other = await market.dealer();
  const [kept, withdrawn, sold] = [
    await dealer.addCar(),
    await dealer.addCar(),
    await dealer.addCar(),
  ];
  await ok(actionsOn(dealer, sold).sell());
  await ok(bulk(other, [await other.addCar()], 'enterAuction', { auctionId }));
  expect(
    await ok(bulk(dealer, [kept, withdrawn, sold], 'enterAuction', { auctionId })),
  ).toMatchObject({ done: [kept.id, withdrawn.id], refused: [{ id: sold.id }] });
  await ok(bulk(dealer, [withdrawn], 'leaveAuction', { auctionId }));

  expect(await dealer.cars({ auctionId })).toMatchObject([
    { id: kept.id, auctionIds: [auctionId] },
  ]);
  expect(
    await ok(dealer.get(`/vehicle/business/get-vehicle-by-business/${dealer.id}`, { auctionId })),
  ).toMatchObject({ vehicles: [{ _id: kept.id }], noOfPages: 1 });
  const countFor = async (client) =>
    (await ok(client.get('/api/v1/auctions', { filter: { id: auctionId } })))[0].vehicleCount;
  expect(await countFor(dealer)).toBe(1);
  expect(await countFor(await market.delegate(dealer, { vehicleId: withdrawn.id }))).toBe(0);
  expect((await ok(operator.get(path))).vehicleCount).toBe(2);

  await ok(operator.put(path, between(-3, -2)));
  expect((await bulk(dealer, [withdrawn], 'enterAuction', { auctionId })).error.code).toBe(
    'auction_ended',
  );

  await ok(operator.request('DELETE', path));
  await untilCar(dealer, kept, { auctionIds: [] });
  expect((await bulk(dealer, [kept], 'enterAuction', { auctionId })).status).toBe(404);
});
