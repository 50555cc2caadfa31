import { createHash } from 'node:crypto';
import { migrate } from '../../packages/platform/src/database/migrations';
import { log } from '@forecourt/platform/core';
import { MIGRATIONS } from '../../services/vehicles/src/migrations';
import { ok } from '../support/client';
import { runsOf } from '../support/feed-runs';
import { feedOf, numbersTo, startFeedServer, testVin } from '../support/feed-server';
import { unique } from '../support/marketplace';
import { market, system } from '../support/shared';

log.level = 'silent';

const NO_COUNTS = { rows: 0, created: 0, updated: 0, unchanged: 0, archived: 0, rejected: 0 };
const nulls = (names) => Object.fromEntries(names.split(' ').map((name) => [name, null]));

/** A row of `feedOf` as the second release read it. Its hash depends on this very order. */
const releasedContent = (number, priceCents = 1_500_000) => ({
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
  priceCents,
  currency: 'USD',
  photos: [{ sourceUrl: `https://photos.invalid/${number}.jpg` }],
});

let dealer, runs, feed;

beforeEach(async () => {
  [dealer, feed] = await Promise.all([market.dealer(), startFeedServer()]);
  runs = runsOf(dealer);
});
afterEach(() => feed.close());

const inLiveDatabase = (use) => system.withDatabase('vehicles', use);

/** Puts the dealer's feed and one run into the released shape, migrates them, and serves the result. */
async function upgradeWith(run, rows = []) {
  const businessId = dealer.id;
  const {
    _id: feedId,
    sealedUrl,
    nextRunAt,
    version,
  } = await inLiveDatabase((db) => db.collection('feeds').findOne({ businessId }));
  const runId = `f${unique()}${unique()}`.slice(0, 24);
  const migrated = await system.withDatabase(`test_${unique()}`, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, 2));
    await db
      .collection('feeds')
      .insertOne({ _id: feedId, businessId, sealedUrl, nextRunAt, version });
    await db.collection('feedRuns').insertOne({
      ...{
        _id: runId,
        businessId,
        feedId,
        checkpoint: 0,
        hasUnknownRows: false,
        problems: [],
        claims: 1,
      },
      ...{ dueAt: null, requestId: null, createdAt: new Date(), finishedAt: null, ...run },
    });
    for (const [index, content] of rows.entries()) {
      const keys = {
        key: `vin:${content.vin}`,
        stockKey: `stock:${content.stockNumber}|2020/honda/civic`,
      };
      await db.collection('stagedRows').insertOne({
        _id: unique(),
        businessId,
        runId,
        row: index + 2,
        ...keys,
        isSold: false,
        content,
      });
    }
    await migrate(db, MIGRATIONS);
    await MIGRATIONS[2].up(db);
    const names = ['feeds', 'feedBatches', 'feedRuns'];
    return Promise.all(
      names.map(async (name) => [name, await db.collection(name).find().toArray()]),
    );
  });
  await inLiveDatabase(async (db) => {
    for (const [name, records] of migrated) {
      await db.collection(name).deleteMany({ businessId });
      if (records.length > 0) await db.collection(name).insertMany(records);
    }
  });
  return { id: runId };
}

test('a row has the hash that it had before, so the first sync after an upgrade writes nothing', async () => {
  await dealer.sync(feed.serve(feedOf(1)));
  const { feedHash } = await inLiveDatabase((db) =>
    db.collection('vehicles').findOne({ businessId: dealer.id }),
  );
  expect(feedHash).toBe(
    createHash('sha256')
      .update(JSON.stringify(releasedContent(1)))
      .digest('base64url'),
  );
});

test('a finished run keeps its figures, and the feed its link', async () => {
  await dealer.sync(feed.serve(feedOf(1)));
  const counts = { rows: 9, created: 1, updated: 2, unchanged: 3, archived: 4, rejected: 1 };
  const told = {
    status: 'applied',
    message: 'Read 9 rows.',
    counts,
    problems: [{ row: 3, message: 'Why' }],
  };
  const run = await upgradeWith({ ...told, phase: 'archive', finishedAt: new Date() });

  expect(await runs.settled(run)).toMatchObject({
    ...told,
    source: 'url',
    canUndo: false,
    entryCounts: null,
  });
  expect(await ok(dealer.get('/api/v1/feed'))).toMatchObject({
    url: feed.url,
    isSyncOn: true,
    intervalMinutes: 60,
  });
});

test('a held run can still be applied, from the rows that it had read', async () => {
  await dealer.sync(feed.serve(feedOf(numbersTo(8))));
  const held = {
    status: 'held',
    phase: 'apply',
    message: 'Held.',
    counts: { ...NO_COUNTS, rows: 3 },
  };
  const run = await upgradeWith(held, [
    releasedContent(1),
    releasedContent(2, 900_000),
    releasedContent(20),
  ]);

  expect((await runs.apply(run)).counts).toEqual({
    ...NO_COUNTS,
    rows: 3,
    created: 1,
    updated: 1,
    unchanged: 1,
    archived: 6,
  });
  expect(await runs.stock()).toEqual(['S1', 'S2', 'S20']);
});

test('a run that was half applied goes on from its checkpoint', async () => {
  await dealer.sync(feed.serve(feedOf(1, 9)));
  const counts = { ...NO_COUNTS, rows: 2, created: 1 };
  const halfway = {
    status: 'running',
    phase: 'apply',
    message: '',
    checkpoint: 2,
    counts,
    dueAt: new Date(),
  };
  const run = await upgradeWith(halfway, [releasedContent(1), releasedContent(2)]);

  expect(await runs.settled(run)).toMatchObject({
    status: 'applied',
    counts: { created: 2, archived: 1 },
  });
  expect(await runs.stock()).toEqual(['S1', 'S2']);
});
