// Local mode starts a killed process again, as Compose and Kubernetes do. SIGSTOP holds one still,
// which lets a test choose the very moment at which another dies.
import { Redis } from 'ioredis';
import { MongoClient } from 'mongodb';
import { once } from 'node:events';
import { deleteAccount, traceableBuyer, tracesOf, untilNoTrace } from '../support/buyer-data';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { feedOf, numbersTo, startFeedServer } from '../support/feed-server';
import { deliveriesOf, startReceiver } from '../support/integrations';
import { untilOffer } from '../support/inventory';
import { Marketplace } from '../support/marketplace';
import { scrape } from '../support/metrics';
import { counter, inHours, read, setOnOffer, stepsOf } from '../support/negotiation';
import { view } from '../support/reports';
import { closeSockets, connectSocket } from '../support/socket';
import { counts, listings, readSitemap } from '../support/storefront';
import { stuckWorkOf } from '../support/stuck-work';
import { System } from '../support/system';

jest.setTimeout(180_000);

let system, market, feed;

beforeAll(async () => {
  [system, feed] = await Promise.all([System.start(), startFeedServer()]);
  market = new Marketplace(system.url);
});
afterEach(async () => {
  closeSockets();
  await system.untilReady();
});
afterAll(() => Promise.all([system.dispose(), feed.close()]));

async function whileFrozen(name, work) {
  const pid = system.state.pids[name];
  process.kill(pid, 'SIGSTOP');
  try {
    return await work();
  } finally {
    if (system.state.pids[name] === pid) process.kill(pid, 'SIGCONT');
  }
}

async function killAndAwaitSuccessor(name) {
  const pid = system.state.pids[name];
  process.kill(pid, 'SIGKILL');
  await eventually(() => system.state.pids[name] !== pid);
}

async function wipeRedis() {
  const redis = new Redis(system.state.addresses.REDIS_URL);
  await redis.flushall();
  redis.disconnect();
}

const findIn = (service, collection, filter) =>
  system.withDatabase(service, (db) => db.collection(collection).findOne(filter));

describe('an accept that is cut short strands no car', () => {
  /** Stops an accept after its intent, runs `interrupt`, and expects it to finish unaided. */
  async function interruptAccept(interrupt) {
    const { dealer, car, offer } = await market.negotiation();
    const rival = await ok((await market.buyer()).offer(car));

    await whileFrozen('vehicles', async () => {
      const answer = dealer.decide(offer, 'accepted');
      await eventually(
        async () => (await findIn('offers-chat', 'deals', { _id: car.id })).accepting !== null,
      );
      await interrupt(car);
      expect((await answer).status).toBe(503);
    });

    await eventually(async () => {
      expect(await dealer.offersOn(car)).toMatchObject([
        { id: rival.id, status: 'rejected' },
        { id: offer.id, status: 'accepted' },
      ]);
      expect((await dealer.car(car)).sellingStatus).toBe('pending');
    });
    await ok(dealer.close(offer));
    await eventually(async () => expect((await dealer.car(car)).sellingStatus).toBe('sold'));
  }

  test('offers-chat is killed before the car is held', () =>
    interruptAccept(async () => {
      system.signal('offers-chat', 'SIGKILL');
      // Takes the unread hold request with it.
      await killAndAwaitSuccessor('vehicles');
    }));

  test('offers-chat is killed after the car is held', () =>
    interruptAccept(async (car) => {
      system.signal('offers-chat', 'SIGSTOP');
      system.signal('vehicles', 'SIGCONT');
      const { accepting } = await findIn('offers-chat', 'deals', { _id: car.id });
      // The frozen process may not have sent its request yet, so the same one is sent for it.
      const { businessId } = await findIn('vehicles', 'vehicles', { _id: car.id });
      const hold = { businessId, vehicleId: car.id, isByBuyer: false, ...accepting };
      await system.internalCall('vehicles', '/calls/holdVehicle', hold, 'offers-chat');
      expect((await findIn('vehicles', 'vehicles', { _id: car.id })).sellingStatus).toBe('pending');
      system.signal('offers-chat', 'SIGKILL');
    }));

  test('vehicles does not answer in time', () => interruptAccept(() => undefined));
});

test('a view is counted once, although offers-chat was down at the time', async () => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  const waiting = () => findIn('vehicles', 'outbox', { channel: 'views' });
  await whileFrozen('offers-chat', async () => {
    await ok(view(market, car));
    await eventually(async () => (await waiting()) !== null);
    await killAndAwaitSuccessor('offers-chat');
  });
  await eventually(async () => (await waiting()) === null, { withinMs: 45_000 });
  await system.untilReady();
  expect((await ok(dealer.get('/api/v1/reports'))).totals.views).toBe(1);
});

test('offers stay readable while the vehicles service is down', async () => {
  const { dealer, offer } = await market.negotiation();
  const { vehicle } = await whileFrozen('vehicles', () => read(dealer, offer));
  expect(vehicle).toMatchObject({ askingPrice: 20_000, availability: null });
});

test('a transaction that a dead process left open does not keep its car locked', async () => {
  const { dealer, car, offer } = await market.negotiation();
  const client = new MongoClient(system.state.addresses.MONGO_URL, {
    appName: 'forecourt_offers_chat',
  });
  const session = client.startSession();
  session.startTransaction();
  const deals = client.db('forecourt_offers_chat').collection('deals');
  await deals.updateOne({ _id: car.id }, { $inc: { version: 1 } }, { session });

  // MongoDB by itself would free the car only after a minute.
  await eventually(() => ok(dealer.decide(offer, 'accepted')), { withinMs: 45_000 });
  await expect(session.commitTransaction()).rejects.toThrow(/aborted/);
  await client.close();
});

test('a request that was answered 503 is not carried out when its service wakes up', async () => {
  const [dealer, buyer] = [await market.dealer(), await market.buyer()];
  const car = await dealer.addCar();

  const refused = await whileFrozen('offers-chat', () => buyer.offer(car, 1000));
  expect(refused.status).toBe(503);
  await eventually(() => ok(buyer.offer(car, 2000)), { withinMs: 10_000 });
  expect(await dealer.offersOn(car)).toMatchObject([{ amount: 2000 }]);
});

test('a sale reaches the car even if both services die before the event is delivered', async () => {
  const { dealer, car, offer } = await market.negotiation();
  await ok(dealer.decide(offer, 'accepted'));

  await whileFrozen('vehicles', async () => {
    await ok(dealer.close(offer));
    system.signal('offers-chat', 'SIGKILL');
    await killAndAwaitSuccessor('vehicles');
  });

  await eventually(async () => expect((await dealer.car(car)).sellingStatus).toBe('sold'));
  await eventually(async () => (await findIn('offers-chat', 'outbox', {})) === null);
});

test('a worker killed in mid-run is followed by one that finishes it, with each car once', async () => {
  const dealer = await market.dealer();
  const cars = numbersTo(6000).map((number) => ({ number, vin: '' }));
  await ok(dealer.toggleSync(true, feed.serve(feedOf(cars))));
  await eventually(async () => (await dealer.latestRun()).counts.created > 0, { withinMs: 90_000 });
  system.signal('vehicles-worker', 'SIGKILL');

  const run = await dealer.settledRun({ withinMs: 90_000 });
  expect(run).toMatchObject({
    status: 'applied',
    counts: { rows: 6000, created: 6000, unchanged: 0 },
  });
  expect((await findIn('vehicles', 'feedRuns', { _id: run.id })).claims).toBe(2);
  const { headers } = await dealer.get('/api/v1/vehicles', { range: [0, 0] });
  expect(headers.get('content-range')).toBe('items 0-0/6000');
});

test('a worker that gets SIGTERM hands its run back, and finishes a webhook', async () => {
  const [dealer, subscriber] = await Promise.all([market.dealer(), market.dealer()]);
  const receiver = await startReceiver();
  try {
    const { id } = await receiver.subscribe(subscriber);
    const download = await new Promise((resolve, reject) => {
      const stalling = feed.serve((_request, response) => resolve(response));
      ok(dealer.toggleSync(true, stalling)).catch(reject);
    });
    download.write(feedOf(1));
    feed.serve(feedOf(1, 2, 3));
    const webhook = await new Promise((resolve, reject) => {
      receiver.answer = resolve;
      ok(subscriber.post(`/api/v1/webhooks/${id}/test`)).catch(reject);
    });

    system.signal('vehicles-worker', 'SIGTERM');
    await once(download, 'close');
    // A receiver that is still busy when the worker has nothing else left to do.
    setTimeout(() => webhook.writeHead(204).end(), 500);

    const run = await dealer.settledRun({ withinMs: 90_000 });
    expect(run).toMatchObject({ status: 'applied', counts: { rows: 3, created: 3 } });
    // After a crash, the first claim would have counted as an attempt too.
    const stored = await findIn('vehicles', 'feedRuns', { _id: run.id });
    expect(stored).toMatchObject({ claims: 2, attempts: 1 });
    expect(await deliveriesOf(subscriber)).toMatchObject([{ status: 'delivered' }]);
    expect(receiver.requests).toHaveLength(1);
    expect(system.logText('vehicles-worker')).not.toContain('Stopped with work unfinished');
  } finally {
    await receiver.close();
  }
});

test('a run that keeps killing its worker is given up, and the operator can retry it', async () => {
  const dealer = await market.dealer();
  const work = stuckWorkOf(await market.operator(), 'vehicles');
  const failures = async () => (await work.list()).filter((job) => job.businessId === dealer.id);
  await whileFrozen('vehicles-worker', async () => {
    await ok(dealer.toggleSync(true, feed.serve(feedOf(1, 2))));
    await system.withDatabase('vehicles', (db) =>
      db.collection('feedRuns').updateOne({ businessId: dealer.id }, { $set: { attempts: 6 } }),
    );
  });
  expect(await dealer.settledRun()).toMatchObject({ status: 'failed' });
  const [job] = await failures();
  expect(job).toMatchObject({ source: 'job', kind: 'feed-run', state: 'givenUp', canRetry: true });
  const { value } = await scrape(system, 'vehicles');
  expect(value('forecourt_failed_jobs', { kind: 'feed-run', state: 'given_up' })).toBe(1);

  await ok(work.retry(job));
  await eventually(async () => expect(await failures()).toEqual([]));
  expect(await dealer.cars()).toHaveLength(2);
});

test('an event that a service does not take is listed as stuck until it does', async () => {
  const [dealer, operator] = [await market.dealer(), await market.operator()];
  const work = stuckWorkOf(operator, 'auth');
  const stuck = async () => (await work.list()).filter(({ kind }) => kind === 'events:vehicles');
  await whileFrozen('vehicles', async () => {
    await ok(operator.put(`/api/v1/operator/businesses/${dealer.id}`, { isBypass: false }));
    await eventually(async () =>
      expect(await stuck()).toMatchObject([{ lastError: expect.stringContaining('vehicles') }]),
    );
  });
  await eventually(async () => expect(await stuck()).toEqual([]));
});

test('a queued run survives a wiped Redis', async () => {
  const dealer = await market.dealer();
  await whileFrozen('vehicles-worker', async () => {
    await ok(dealer.toggleSync(true, feed.serve(feedOf(1))));
    await wipeRedis();
  });
  expect((await dealer.settledRun()).status).toBe('applied');
});

test('expiry and its reminder survive a kill and a wiped Redis, and each comes once', async () => {
  const { dealer, buyer, offer } = await market.negotiation();
  await ok(counter(dealer, offer, 19_000));

  /** The deadline draws near, or passes, while no process is there to see it. */
  const comeBackWithHoursLeft = (hours) =>
    whileFrozen('offers-chat', async () => {
      await wipeRedis();
      await setOnOffer(system, offer, { expiresAt: inHours(hours) });
      await killAndAwaitSuccessor('offers-chat');
    });

  await comeBackWithHoursLeft(11);
  await market.mailAbout(buyer.email, /expires soon$/);
  // Mail that is killed between being sent and being ticked off is rightly sent again.
  await eventually(async () => (await findIn('offers-chat', 'outbox', {})) === null);
  await comeBackWithHoursLeft(-1);
  await untilOffer(dealer, offer, 'expired');
  await market.mailAbout(buyer.email, /has expired$/);

  expect(stepsOf(await read(dealer, offer)).slice(2)).toEqual(['system expire']);
  const mails = await market.mailTo(buyer.email);
  expect(mails.filter(({ subject }) => /expire/.test(subject))).toHaveLength(2);
});

test('without Redis, work is accepted and messages arrive; the run starts when it is back', async () => {
  const { dealer, buyer, offer } = await market.negotiation();
  const listener = await connectSocket(dealer);

  await whileFrozen('redis', async () => {
    await ok(dealer.toggleSync(true, feed.serve(feedOf(1))));
    await ok(buyer.say(offer, 'Still there?'));
    await eventually(() => expect(listener.messages).toHaveLength(1));
    expect((await market.visitor.get('/health/ready')).status).toBe(503);
    await killAndAwaitSuccessor('redis');
  });
  expect((await dealer.settledRun()).status).toBe('applied');
});

test('without auth, signed-in requests get 503, never 401, and public pages work', async () => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();

  await whileFrozen('auth', async () => {
    const seen = new Set();
    await eventually(async () => seen.add((await dealer.get('/api/v1/vehicles')).status).has(503));
    expect(seen).not.toContain(401);
    expect((await market.visitor.get(`/api/v1/listings/${car.id}`)).status).toBe(200);
    expect((await market.visitor.get('/health/ready')).body.down).toEqual(['auth']);
  });
  await eventually(() => dealer.cars());
});

test('without vehicles, a car’s page still loads, and buyers go on searching', async () => {
  const dealer = await market.dealer();
  const car = await dealer.addCar({ make: 'Honda' });
  const plainPage = await ok(market.visitor.get('/shop.html'));

  await whileFrozen('vehicles', async () => {
    const page = await market.visitor.get(`/shop/cars/${car.id}`);
    expect(page).toMatchObject({ status: 200, body: plainPage });
    expect(await ok(listings(market, { businessId: dealer.id }))).toMatchObject([{ id: car.id }]);
    expect((await counts(market, { businessId: dealer.id })).make).toMatchObject([{ count: 1 }]);
    expect((await readSitemap(market)).flat()).toContain(`/shop/cars/${car.id}`);
    expect((await market.visitor.get('/health/ready')).body.down).toEqual(['vehicles']);
  });
  await eventually(async () =>
    (await ok(market.visitor.get(`/shop/cars/${car.id}`))).includes(car.title),
  );
});

test('without search, dealers go on working, and the sitemap asks to be tried later', async () => {
  const dealer = await market.dealer();

  const car = await whileFrozen('vehicles-search', async () => {
    const added = await dealer.addCar();
    expect(await dealer.cars()).toMatchObject([{ id: added.id }]);
    await ok((await market.buyer()).offer(added));
    const answers = await Promise.all(
      [
        '/api/v1/listings',
        '/api/v1/listings/counts',
        '/sitemap.xml',
        '/health/ready',
        `/api/v1/listings/${added.id}`,
        `/shop/cars/${added.id}`,
        `/shop?dealer=${dealer.id}`,
      ].map((path) => market.visitor.get(path)),
    );
    expect(answers).toMatchObject([
      { status: 503 },
      { status: 503 },
      { status: 503 },
      { status: 503, body: { ready: false, down: ['vehicles-search'] } },
      { status: 200, body: { id: added.id } },
      { status: 200, body: expect.stringContaining(added.title) },
      { status: 200, body: expect.stringContaining(`Cars at ${dealer.user.dealershipName}`) },
    ]);
    await killAndAwaitSuccessor('vehicles-search');
    return added;
  });
  await system.untilReady();
  expect(await ok(listings(market, { businessId: dealer.id }))).toMatchObject([{ id: car.id }]);
});

test('without MongoDB, requests get 503 and change nothing, and all is well when it is back', async () => {
  const { dealer, buyer, offer } = await market.negotiation();

  await whileFrozen('mongodb', async () => {
    const answers = await Promise.all([
      market.visitor.get('/api/v1/listings'),
      dealer.post('/business/auth/check-auth-status'),
      buyer.say(offer, 'Lost?'),
    ]);
    expect(answers.map(({ status, error }) => [status, error.code])).toEqual(
      Array(3).fill([503, 'unavailable']),
    );
  });
  await eventually(() => ok(buyer.say(offer, 'Again', { clientId: 'a' })));

  await killAndAwaitSuccessor('mongodb');
  const seen = new Set();
  await eventually(async () => seen.add((await buyer.messages(offer)).status).has(200), {
    withinMs: 90_000,
  });
  expect([...seen].filter((status) => status !== 503)).toEqual([200]);
  expect(await ok(buyer.messages(offer))).toMatchObject([{ body: 'Again' }]);
});

test("a buyer's deletion finishes although auth and offers-chat die in the middle of it", async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), traceableBuyer(market)]);
  const offer = await ok(buyer.offer(await dealer.addCar()));
  await ok(buyer.say(offer, buyer.words));

  await whileFrozen('offers-chat', async () => {
    expect((await buyer.get('/api/v1/buyer/account/export')).status).toBe(503);
    await ok(deleteAccount(buyer));
    await killAndAwaitSuccessor('auth');
    expect(await tracesOf(system, buyer)).toContain('offers-chat/messages');
    await killAndAwaitSuccessor('offers-chat');
  });

  await untilNoTrace(system, buyer);
  await untilOffer(dealer, offer, 'withdrawn');
});
