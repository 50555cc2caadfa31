import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newId } from '../../packages/platform/src/database/ids';
import { eventually } from '../support/eventually';
import { feedOf, startFeedServer } from '../support/feed-server';
import { runsOf } from '../support/feed-runs';
import { unique } from '../support/marketplace';
import { scrape } from '../support/metrics';
import { PROCESS_NAMES } from '../support/process-names';
import { market, system } from '../support/shared';
import { closeSockets, connectSocket } from '../support/socket';
import { ROOT } from '../support/system';

const REQUESTS = 'forecourt_http_request_duration_seconds_count';

afterAll(closeSockets);

test.each(PROCESS_NAMES)('%s names itself, and can collect all its metrics', async (name) => {
  await eventually(async () => {
    const { series, value } = await scrape(system, name);
    expect(value('process_resident_memory_bytes')).toBeGreaterThan(0);
    expect(new Set(series.map(({ labels }) => labels.process))).toEqual(new Set([name]));
    expect(series.filter((one) => one.metric.endsWith('_up') && one.value !== 1)).toEqual([]);
  });
});

test("the gateway's public port gives no metrics", async () => {
  for (const path of ['/metrics', '/health/metrics', '/api/v1/metrics', '/vehicle/..%2Fmetrics']) {
    expect(await (await fetch(system.url + path)).text()).not.toContain('process_cpu');
  }
  expect((await scrape(system, 'gateway')).text).toContain('process_cpu');
});

test('requests count under their route pattern, and no part of a URL becomes a label', async () => {
  const [id, word] = [newId(), unique()];
  const labels = { method: 'GET', route: '/api/v1/listings/:vehicleId', status: '404' };
  const before = (await scrape(system, 'vehicles')).value(REQUESTS, labels) ?? 0;
  await market.visitor.get(`/api/v1/listings/${id}?q=${word}`);
  await market.visitor.post(`/api/v1/listings/${word}/${word}`);

  const [vehicles, gateway] = [await scrape(system, 'vehicles'), await scrape(system, 'gateway')];
  expect(vehicles.value(REQUESTS, labels)).toBeGreaterThan(before);
  expect(vehicles.value(REQUESTS, { route: 'unmatched', method: 'POST' })).toBeGreaterThan(0);
  expect(gateway.value(REQUESTS, { method: 'GET', status: '404' })).toBeGreaterThan(0);
  expect(vehicles.value(REQUESTS, { route: '/metrics' })).toBeUndefined();
  expect(vehicles.text + gateway.text).not.toMatch(new RegExp(`${id}|${word}`));
});

test('the outbox is counted by channel, without what is ordered for later', async () => {
  // No process serves this channel, so its rows stay as they are.
  const channel = `test-${unique()}`;
  const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000);
  const rows = [
    { attempts: 3, createdAt: inMinutes(-10), dueAt: inMinutes(1) },
    { attempts: 0, createdAt: inMinutes(-60), dueAt: inMinutes(-1) },
    { attempts: 0, createdAt: inMinutes(-50), dueAt: inMinutes(10) },
    { attempts: 1, createdAt: inMinutes(-90), dueAt: null },
  ];
  await system.withDatabase('subscriptions', async (db) => {
    const outbox = db.collection('outbox');
    await outbox.insertMany(rows.map((row) => ({ _id: newId(), channel, ...row })));
    const { value } = await scrape(system, 'subscriptions');
    await outbox.deleteMany({ channel });

    expect(value('forecourt_outbox_rows', { channel, state: 'waiting' })).toBe(2);
    expect(value('forecourt_outbox_rows', { channel, state: 'given_up' })).toBe(1);
    const minutes = value('forecourt_outbox_oldest_age_seconds', { channel }) / 60;
    expect(Math.floor(minutes)).toBe(10);
    expect((await scrape(system, 'subscriptions')).text).not.toContain(channel);
  });
});

test('feed runs count by outcome', async () => {
  const [dealer, feed] = [await market.dealer(), await startFeedServer()];
  const count = async (outcome) =>
    (await scrape(system, 'vehicles-worker')).value('forecourt_feed_runs_total', { outcome });
  const [applied, failed] = [await count('applied'), await count('failed')];

  await dealer.sync(feed.serve(feedOf(1)));
  await eventually(async () => (await count('applied')) > applied);
  await feed.close();
  expect(await runsOf(dealer).syncNow()).toMatchObject({ status: 'failed' });
  await eventually(async () => (await count('failed')) > failed);
});

test('an open socket is counted', async () => {
  await connectSocket(await market.dealer());
  expect((await scrape(system, 'offers-chat')).value('forecourt_open_sockets')).toBeGreaterThan(0);
});

test('the manual has every metric of ours, and the alerts use no other', async () => {
  const scrapes = await Promise.all(PROCESS_NAMES.map((name) => scrape(system, name)));
  const namesIn = (text) => {
    const names = text
      .match(/\bforecourt_\w+/g)
      .map((name) => name.replace(/_(bucket|count|sum)$/, ''));
    return [...new Set(names)].sort();
  };
  const served = namesIn(scrapes.map(({ text }) => text).join());
  const read = (file) => namesIn(readFileSync(join(ROOT, file), 'utf8'));
  expect(read('docs/monitoring.md')).toEqual(served);
  expect(served).toEqual(expect.arrayContaining(read('monitoring/alerts.yml')));
});
