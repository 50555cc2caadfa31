import { RateLimiter, RateLimiterModule, Transactions, addRateLimits } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { MongooseModule, getConnectionToken } from '@nestjs/mongoose';
import { unique } from '../support/marketplace';
import { system } from '../support/shared';

const THREE_AN_HOUR = { max: 3, windowMs: 3_600_000 };

let app, limiter, transactions, records;

beforeAll(async () => {
  const database = MongooseModule.forRoot(system.state.addresses.MONGO_URL, {
    dbName: `test_${unique()}`,
  });
  @Module({ imports: [database, RateLimiterModule], providers: [Transactions] })
  class LimitedModule {}
  app = await NestFactory.createApplicationContext(LimitedModule, {
    logger: false,
    abortOnError: false,
  });
  [limiter, transactions] = [app.get(RateLimiter), app.get(Transactions)];
  const { db } = app.get(getConnectionToken());
  await addRateLimits(db);
  records = db.collection('rateLimits');
});
afterAll(() => app.close());

const allowedOf = async (count, attempt) =>
  (await Promise.all(Array.from({ length: count }, attempt))).filter(Boolean).length;
const use = (key, limit = THREE_AN_HOUR) => limiter.tryConsume(key, limit);

test('of many uses at once, the first of their key among them, exactly the limit pass', async () => {
  const keys = Array.from({ length: 5 }, unique);
  expect(await Promise.all(keys.map((key) => allowedOf(20, () => use(key))))).toEqual([
    3, 3, 3, 3, 3,
  ]);
});

test('that holds in transactions too, and one that rolls back uses nothing up', async () => {
  const key = unique();
  const failing = transactions.run(async () => {
    await use(key);
    throw new Error('Rolled back');
  });
  await expect(failing).rejects.toThrow('Rolled back');
  expect(await allowedOf(8, () => transactions.run(() => use(key)))).toBe(3);
});

test('a refusal is a 429, and neither it nor a look counts', async () => {
  const key = unique();
  expect(await allowedOf(5, () => limiter.allows(key, THREE_AN_HOUR))).toBe(5);
  expect(await allowedOf(3, () => use(key))).toBe(3);
  expect(await limiter.allows(key, THREE_AN_HOUR)).toBe(false);
  await expect(limiter.consume(key, THREE_AN_HOUR, 'No more.')).rejects.toMatchObject({
    status: 429,
    message: 'No more.',
  });
  expect((await records.findOne({ _id: key })).uses).toHaveLength(3);
});

test('the window slides: each use that ages out frees one more', async () => {
  const key = unique();
  await allowedOf(3, () => use(key));
  await records.updateOne({ _id: key }, { $set: { 'uses.0': new Date() } });
  expect(await allowedOf(3, () => use(key))).toBe(1);
});

test('uses from before `since` do not count', async () => {
  const key = unique();
  const tenMinutesOld = new Date(Date.now() + 3_000_000);
  await records.insertOne({
    _id: key,
    uses: Array(3).fill(tenMinutesOld),
    expiresAt: tenMinutesOld,
  });
  expect(await use(key)).toBe(false);
  const since = new Date(Date.now() - 60_000);
  expect(await allowedOf(5, () => use(key, { ...THREE_AN_HOUR, since }))).toBe(3);
});

test('a reset clears its key or prefix, and no other', async () => {
  const keys = ['a:1', 'a:2', 'ab:1', 'b:1'];
  const once = { ...THREE_AN_HOUR, max: 1 };
  for (const key of keys) await use(key, once);
  await limiter.resetAll('a:');
  await limiter.reset('b:1');
  expect(await Promise.all(keys.map((key) => use(key, once)))).toEqual([true, true, false, true]);
});
