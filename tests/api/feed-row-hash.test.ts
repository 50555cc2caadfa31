import { createHash } from 'node:crypto';
import { feedOf, startFeedServer, testVin } from '../support/feed-server';
import { market, system } from '../support/shared';

const nulls = (names) => Object.fromEntries(names.split(' ').map((name) => [name, null]));

/** A row of `feedOf` as release fa02d46 read it. Its hash depends on this very order. */
const releasedContent = (number) => ({
  title: '2020 Honda Civic',
  vin: testVin(number),
  stockNumber: `S${number}`,
  year: 2020,
  make: 'Honda',
  model: 'Civic',
  ...nulls('trim condition'),
  odometer: { value: 30_000, unit: 'mi' },
  ...nulls('bodyStyle madeIn driveType driveTrain interior exterior transmission engine fuelType'),
  ...nulls('mileageCity mileageHighway description knownIssues'),
  priceCents: 1_500_000,
  currency: 'USD',
  photos: [{ sourceUrl: `https://photos.invalid/${number}.jpg` }],
});

let dealer, feed;

beforeEach(async () => {
  [dealer, feed] = await Promise.all([market.dealer(), startFeedServer()]);
});
afterEach(() => feed.close());

test('a row has the hash that it had before, so the first sync after an upgrade writes nothing', async () => {
  await dealer.sync(feed.serve(feedOf(1)));
  const { feedHash } = await system.withDatabase('vehicles', (db) =>
    db.collection('vehicles').findOne({ businessId: dealer.id }),
  );
  expect(feedHash).toBe(
    createHash('sha256')
      .update(JSON.stringify(releasedContent(1)))
      .digest('base64url'),
  );
});
