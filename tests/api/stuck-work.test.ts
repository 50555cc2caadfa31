// Real failures reach this list in the outage and billing tests of tests/system.
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { uniqueEmail } from '../support/marketplace';
import { market, system } from '../support/shared';
import { GIVEN_UP, plantFailedMail, stuckWorkOf } from '../support/stuck-work';

let operator, work;

beforeAll(async () => {
  operator = await market.operator();
  work = stuckWorkOf(operator, 'auth');
});

const listed = (...rows) => work.list({ filter: { id: rows.map(({ id }) => id) } });
const deedsOn = async ({ id }) =>
  (await ok(operator.get('/api/v1/operator/audit-events', { filter: { recordId: id } }))).map(
    ({ action }) => action,
  );

test('a failed mail is listed without its text or address, and a retry sends it once', async () => {
  const to = uniqueEmail();
  const row = await plantFailedMail(system, to);
  expect(await listed(row)).toEqual([
    {
      ...row,
      service: 'auth',
      source: 'outbox',
      kind: 'mail',
      state: 'waiting',
      businessId: null,
      attempts: 3,
      lastError: '451 <[address]>: try again later',
      createdAt: expect.any(String),
      canRetry: true,
      canDismiss: false,
    },
  ]);

  await Promise.all([work.retry(row), work.retry(row)]);
  await eventually(async () => expect(await listed(row)).toEqual([]));
  expect(await market.mailTo(to)).toMatchObject([{ subject: 'A late mail' }]);
  expect(await deedsOn(row)).toEqual(['work.retried']);
  expect((await work.retry(row)).error.message).toMatch(/no longer stuck/);
});

test('a row that can still be delivered cannot be dismissed', async () => {
  const row = await plantFailedMail(system, uniqueEmail());
  expect(await work.dismiss(row)).toMatchObject({ status: 409, error: { code: 'not_given_up' } });
  expect(await listed(row)).toHaveLength(1);
});

test('a retry leaves a delivery that is under way alone', async () => {
  const row = await plantFailedMail(system, uniqueEmail(), { restsUntil: new Date(0) });
  const stored = () =>
    system.withDatabase('auth', (db) => db.collection('outbox').findOne({ _id: row.id }));
  const before = await stored();
  expect(await ok(work.retry(row))).toMatchObject({ state: 'due', canRetry: false });
  expect(await stored()).toEqual(before);
});

test('a row that was given up can only be dismissed', async () => {
  const row = await plantFailedMail(system, uniqueEmail(), GIVEN_UP);
  expect(await work.retry(row)).toMatchObject({ status: 409, error: { code: 'not_retryable' } });
  await ok(work.dismiss(row));
  expect([await listed(row), await deedsOn(row)]).toEqual([[], ['work.dismissed']]);
});

test('a first delivery is not stuck, but one that a crash has cut short twice is', async () => {
  const plant = (attempts) => plantFailedMail(system, uniqueEmail(), { attempts, lastError: null });
  const [first, third] = [await plant(1), await plant(3)];
  expect(await listed(first, third)).toMatchObject([{ id: third.id, lastError: null }]);
});

test('the list is paged, newest first', async () => {
  const rows = [];
  while (rows.length < 3) rows.push(await plantFailedMail(system, uniqueEmail(), GIVEN_UP));
  const filter = { id: rows.map(({ id }) => id) };
  expect(await work.list({ filter, range: [1, 2] })).toMatchObject([rows[1], rows[0]]);
  expect(await work.list({ filter, range: [2, 2], sort: ['createdAt', 'ASC'] })).toMatchObject([
    rows[2],
  ]);
});
