// Who may set or read a feed's address, where it is stored, and removing a feed.
import { KeyedBox } from '@forecourt/platform';
import { sealFeedUrls } from '../../services/auth/src/migrations/seal-feed-urls';
import { ok, toQuery } from '../support/client';
import { eventually } from '../support/eventually';
import { feedOf, startFeedServer, testVin } from '../support/feed-server';
import { twoDealerships } from '../support/inventory';
import { Dealer, unique } from '../support/marketplace';
import { market, system } from '../support/shared';

const FEED = '/api/v1/feed';

let dealer, feed;

beforeEach(async () => {
  [dealer, feed] = await Promise.all([market.dealer(), startFeedServer()]);
});
afterEach(() => feed.close());

async function supportAt({ id }) {
  const operator = await market.operator();
  const { key } = await ok(
    operator.post(`/api/v1/operator/businesses/${id}/support-keys`, { reason: 'A feed is stuck' }),
  );
  return new Dealer(market.url, await ok(market.openKey(key)));
}

/** The text of every record that names the dealership. */
const storedIn = (service, { id }) =>
  system.withDatabase(service, async (db) => {
    const own = { $or: [{ _id: id }, { businessId: id }] };
    const all = (await db.collections()).map((collection) => collection.find(own).toArray());
    return JSON.stringify(await Promise.all(all));
  });

describe.each([
  ['a delegate key', (owner) => market.delegate(owner)],
  ['a support key', supportAt],
])('%s', (_kind, letIn) => {
  test('cannot set the address or turn sync on, but can run the feed and turn it off', async () => {
    const guest = await letIn(dealer);
    expect(await guest.toggleSync(true, feed.serve(feedOf(1)))).toMatchObject({
      status: 403,
      error: { message: expect.stringContaining('after the key has ended') },
    });
    expect(await ok(dealer.get(FEED))).toMatchObject({ url: null, isSyncOn: false });

    await dealer.sync(feed.url);
    await ok(guest.post('/api/v1/feed-runs', {}));
    await ok(guest.toggleSync(false, `${feed.url}?theirs`));
    expect((await guest.toggleSync(true, feed.url)).status).toBe(403);
    expect((await guest.delete(FEED)).status).toBe(403);
    expect(await ok(dealer.get(FEED))).toMatchObject({ url: feed.url, isSyncOn: false });
  });

  test('is not told the address', async () => {
    await dealer.sync(`${feed.serve(feedOf(1))}?token=${unique()}`);
    const guest = await letIn(dealer);
    expect(guest.user).toMatchObject({ isSyncOn: true, syncId: '' });
    expect((await ok(guest.get(FEED))).url).toBe(`${new URL(feed.url).origin}/****`);
  });
});

describe("a feed's address", () => {
  const toggle = (query, body) =>
    dealer.post(`/business/auth/toggle-sync${toQuery({ isSyncOn: true, ...query })}`, body);

  test('is served to the team, and is in no record or log in clear', async () => {
    const secret = unique();
    const url = `${feed.serve((_request, response) => response.writeHead(404).end())}/${secret}?token=${secret}`;
    expect((await dealer.sync(url)).status).toBe('failed');
    await eventually(async () => (await dealer.activity({ recordKind: 'feed' })).length > 0);

    expect((await dealer.currentUser()).syncId).toBe(url);
    for (const service of ['auth', 'vehicles'])
      expect(await storedIn(service, dealer)).not.toContain(secret);
    for (const name of ['gateway', 'auth', 'vehicles', 'vehicles-worker'])
      expect(system.logText(name)).not.toContain(secret);
  });

  test('may come in the body, and in the query with any body', async () => {
    const feedUrl = `${feed.serve(feedOf(1))}?token=a%26b`;
    expect((await ok(toggle({}, { feedUrl }))).syncId).toBe(feedUrl);
    expect((await ok(toggle({ syncId: feed.url }, null))).syncId).toBe(feed.url);
  });

  test('that auth holds in clear is encrypted, and served as before', async () => {
    const maskedUrl = `https://docs.google.com/spreadsheets/d/${unique()}/edit`;
    const without = await market.dealer();
    await system.withDatabase('auth', async (db) => {
      const store = ({ id }, feed) =>
        db.collection('dealerships').updateOne({ _id: id }, { $set: { feed } });
      await store(dealer, { isSyncOn: true, maskedUrl, version: 3 });
      await store(without, { isSyncOn: false, maskedUrl: '', version: 0 });
      const secrets = new KeyedBox(system.secrets.ENCRYPTION_KEY);
      // As two replicas that start together.
      await Promise.all([sealFeedUrls(db, secrets), sealFeedUrls(db, secrets)]);
    });

    expect(await storedIn('auth', dealer)).not.toContain('spreadsheets');
    expect(await dealer.currentUser()).toMatchObject({ isSyncOn: true, syncId: maskedUrl });
    expect(await without.currentUser()).toMatchObject({ isSyncOn: false, syncId: '' });
  });
});

describe('removing a feed', () => {
  const NO_FEED = { url: null, isSyncOn: false, hasPushUrl: false, routes: [], isRemovable: false };
  const untilDetached = (owner) =>
    eventually(async () => (await owner.cars()).every(({ source }) => source === 'manual'));

  test('forgets its link and push URL, and leaves its vehicles as imported ones', async () => {
    await dealer.sync(feed.serve(feedOf(1, 2, 3)));
    const [promised] = await dealer.cars({ q: testVin(2) });
    await ok(dealer.decide(await ok((await market.buyer()).offer(promised, 14_000)), 'accepted'));
    await dealer.sync(feed.serve(feedOf(1)));
    const { url: pushUrl } = await ok(dealer.post(`${FEED}/push-url`));
    expect((await dealer.car(promised)).leftFeedAt).not.toBeNull();

    expect(await ok(dealer.delete(FEED))).toMatchObject(NO_FEED);
    await untilDetached(dealer);

    const imported = { source: 'manual', isImported: true, leftFeedAt: null };
    expect(await dealer.cars()).toMatchObject([imported, imported]);
    expect(await dealer.cars({ archived: true })).toMatchObject([imported]);
    await eventually(async () =>
      expect(await dealer.currentUser()).toMatchObject({ isSyncOn: false, syncId: '' }),
    );
    for (const service of ['auth', 'vehicles'])
      expect(await storedIn(service, dealer)).not.toContain('"sealedUrl":"');
    expect((await fetch(pushUrl, { method: 'POST', body: feedOf(4) })).status).toBe(404);
    expect((await dealer.post('/api/v1/feed-runs', {})).error.code).toBe('no_feed');
    expect(await ok(dealer.delete(FEED))).toMatchObject(NO_FEED);
  });

  test('lets the next feed take over the vehicles that it lists, and no others', async () => {
    const withoutVin = { number: 2, vin: '' };
    await dealer.sync(feed.serve(feedOf(1, withoutVin, 3)));
    await ok(dealer.delete(FEED));
    await untilDetached(dealer);

    const { counts } = await dealer.sync(feed.serve(feedOf(1, withoutVin)));
    expect(counts).toMatchObject({ created: 0, archived: 0 });
    const sources = (await dealer.cars()).map((car) => `${car.stockNumber} ${car.source}`);
    expect(sources.sort()).toEqual(['S1 feed', 'S2 feed', 'S3 manual']);
    expect(await dealer.currentUser()).toMatchObject({ isSyncOn: true, syncId: feed.url });
  });

  test('stops a run that is still reading', async () => {
    const waiting = [];
    const stalling = feed.serve((_request, response) => waiting.push(response));
    await ok(dealer.toggleSync(true, stalling));
    await eventually(() => waiting.length > 0);
    const { id } = await dealer.latestRun();

    await ok(dealer.delete(FEED));
    waiting[0].end(feedOf(1));
    await dealer.sync(feed.serve(feedOf(2)));

    expect(await ok(dealer.get(`/api/v1/feed-runs/${id}`))).toMatchObject({
      isSetAside: true,
      message: 'The feed was removed, so this run changed nothing.',
    });
    expect(await dealer.cars()).toMatchObject([{ stockNumber: 'S2' }]);
  });

  test('leaves its last run open to an undo', async () => {
    const run = await dealer.sync(feed.serve(feedOf(1, 2)));
    await ok(dealer.delete(FEED));
    await untilDetached(dealer);
    await ok(dealer.post(`/api/v1/feed-runs/${run.id}/undo`));
    expect((await dealer.settledRun()).status).toBe('undone');
    expect(await dealer.cars()).toEqual([]);
  });

  test('of a group ends it for the dealerships that it supplied', async () => {
    const [main, branch] = await twoDealerships(market);
    const routes = [main, branch].map(({ id }, index) => ({
      dealerId: `D${index}`,
      businessId: id,
    }));
    await ok(main.put(`${FEED}/routes`, { routes }));
    const rows = [0, 1].map((index) => `D${index},${testVin(index)},2020,Kia,Rio,9000\n`);
    await main.sync(feed.serve(`Dealer ID,VIN,Year,Make,Model,Price\n${rows.join('')}`));
    await eventually(async () => expect((await branch.latestRun()).status).toBe('applied'));

    await ok(branch.delete(FEED));
    expect(await branch.cars()).toMatchObject([{ source: 'feed' }]);
    expect((await (await market.member(main, 'manager')).delete(FEED)).status).toBe(403);

    await ok(main.delete(FEED));
    await untilDetached(branch);
    expect(await ok(branch.get(FEED))).toMatchObject({ ...NO_FEED, suppliedBy: null });
    expect(await branch.cars()).toHaveLength(1);
  });
});
