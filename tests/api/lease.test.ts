import { Lease, LeaseLost } from '@forecourt/platform';
import { MongoClient } from 'mongodb';
import { eventually } from '../support/eventually';
import { unique } from '../support/marketplace';
import { system } from '../support/shared';

let client, store, terms, _id;

const take = () => Lease.take(terms, { _id });
const stored = () => store.findOne({ _id });

beforeAll(() => {
  client = new MongoClient(system.state.addresses.MONGO_URL);
  store = client.db(`test_${unique()}`).collection('work');
});

beforeEach(async () => {
  _id = unique();
  terms = { store, field: 'until', ms: 60_000 };
  await store.insertOne({ _id });
});

afterAll(() => client.close());

test('of many who ask at once, one gets the lease, and the next only after its release', async () => {
  const leases = (await Promise.all(Array.from({ length: 10 }, take))).filter(Boolean);
  expect(leases).toHaveLength(1);

  await leases[0].release();
  expect(await take()).not.toBeNull();
});

test('a holder whose lease was taken over can neither write, renew nor release', async () => {
  const first = await take();
  await store.updateOne({ _id }, { $set: { until: new Date(0) } });
  const second = await take();

  await expect(first.save({ result: 'stale' })).rejects.toThrow(LeaseLost);
  expect(await first.renew()).toBe(false);
  await first.release();
  expect(await stored()).toEqual(second.record);
});

test('the lease is renewed while its work goes on, but not once the work has ended', async () => {
  terms.ms = 200;
  const lease = await take();
  await lease.hold(() => eventually(async () => (await stored()).until > lease.record.until));

  await lease.save({ until: null });
  expect(await lease.renew()).toBe(false);
  expect((await stored()).until).toBeNull();
});
