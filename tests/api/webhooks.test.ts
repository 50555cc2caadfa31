import { LIMITS } from '@forecourt/contracts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { runsOf, storedFor } from '../support/feed-runs';
import { numbersTo, testVin } from '../support/feed-server';
import { apiClient, deliveriesOf, deliveryAfter, startReceiver } from '../support/integrations';
import { setOnCar } from '../support/inventory';
import { toForm, unique } from '../support/marketplace';
import { photoFile } from '../support/pictures';
import { market, system } from '../support/shared';

const HOOKS = '/api/v1/webhooks';
const CARS = '/api/v1/vehicles';

const receivers = [];
afterEach(() => Promise.all(receivers.splice(0).map((receiver) => receiver.close())));

async function subscribed(dealer, fields = {}) {
  const receiver = await startReceiver();
  receivers.push(receiver);
  await receiver.subscribe(dealer, fields);
  return receiver;
}

async function dealerWithWebhook(fields = {}, account = {}) {
  const dealer = await market.dealer(account);
  const receiver = await subscribed(dealer, fields);
  return { dealer, receiver, path: `${HOOKS}/${receiver.webhook.id}` };
}

const setDelivery = ({ id }, $set) =>
  system.withDatabase('vehicles', (db) =>
    db.collection('webhookDeliveries').updateOne({ _id: id }, { $set }),
  );

const inShort = ({ type, data }) => `${type} ${data.cause} ${data.vehicles.length}`;

test('adding a webhook again with the same clientId answers the first, with its secret', async () => {
  const fields = { events: ['offer.expired'], clientId: 'form-1' };
  const { dealer, receiver } = await dealerWithWebhook(fields);
  const { url, webhook } = receiver;
  expect(await ok(dealer.post(HOOKS, { url, ...fields }))).toEqual(webhook);
  const edited = await dealer.post(HOOKS, { url: `${url}/other`, ...fields });
  expect(edited.error.code).toBe('client_id_used');
  expect(await ok(dealer.get(HOOKS))).toHaveLength(1);
});

describe('vehicle events', () => {
  test('follow every change by hand, by API and in bulk, with the version it made', async () => {
    const { dealer, receiver } = await dealerWithWebhook();
    const program = await apiClient(dealer);
    const car = await dealer.addCar({ VIN: testVin(1) });
    const path = `${CARS}/${car.id}`;
    await ok(program.put(path, { price: 15_000 }));
    await ok(program.put(path, { price: 15_000 }));
    expect((await program.put(path, { price: -1 })).status).toBe(400);
    await ok(dealer.post(`${path}/photos`, toForm({ image: await photoFile() })));
    await ok(dealer.post(`${path}/sale`, { price: 14_000 }));
    await ok(dealer.post(`${path}/relist`));
    const other = await ok(program.post(CARS, { make: 'Kia', model: 'Rio' }));
    await ok(dealer.post(`${CARS}/bulk`, { ids: [car.id, other.id], action: 'delete' }));

    const events = await receiver.next(7);
    expect(events[0]).toEqual({
      id: receiver.requests[0].headers['webhook-id'],
      type: 'vehicle.created',
      timestamp: expect.any(String),
      data: {
        businessId: dealer.id,
        cause: 'dealer',
        vehicles: [{ id: car.id, vin: testVin(1), version: 1 }],
      },
    });
    expect(
      events.map(({ type, data }) => [type, ...data.vehicles.map(({ version }) => version)]),
    ).toEqual([
      ['vehicle.created', 1],
      ['vehicle.updated', 2],
      ['vehicle.updated', 3],
      ['vehicle.sold', 4],
      ['vehicle.updated', 5],
      ['vehicle.created', 1],
      ['vehicle.deleted', 6, 2],
    ]);
  });

  test('never bring an archived car back by an update', async () => {
    const dealer = await market.dealer();
    const car = await dealer.addCar();
    await setOnCar(system, car, { archivedBy: 'feed', feedId: 'upload' });
    const receiver = await subscribed(dealer);
    await ok(dealer.put(`${CARS}/${car.id}`, { trim: 'EX' }));
    await ok(dealer.delete(`${CARS}/${car.id}`));
    expect((await receiver.next(2)).map(inShort)).toEqual(
      Array(2).fill('vehicle.deleted dealer 1'),
    );
  });

  test('tell each side of a move, and no other dealership', async () => {
    const { dealer, receiver } = await dealerWithWebhook({}, { accountType: 'corporate' });
    const sister = await dealer.addDealership();
    await market.review(sister, { verificationStatus: 'approved' });
    const theirs = await subscribed(sister);
    const car = await dealer.addCar();
    await ok(dealer.post(`${CARS}/${car.id}/move`, { toBusinessId: sister.id }));

    expect((await receiver.next(2)).map(({ type }) => type)).toEqual([
      'vehicle.created',
      'vehicle.deleted',
    ]);
    expect(await theirs.next()).toMatchObject([
      { type: 'vehicle.created', data: { businessId: sister.id, vehicles: [{ id: car.id }] } },
    ]);
    expect(await deliveriesOf(sister)).toHaveLength(1);
  });

  test('come once per batch from a run and from its undo, and not for unchanged rows', async () => {
    const { dealer, receiver } = await dealerWithWebhook();
    const runs = runsOf(dealer);
    const lot = (count, firstPrice) => {
      const rows = numbersTo(count).map(
        (n) => `${testVin(n)},2020,Kia,Rio,${n === 1 ? firstPrice : 9000}`,
      );
      return ['VIN,Year,Make,Model,Price', ...rows].join('\n');
    };
    await runs.import(lot(1200, 9000));
    await runs.undo(await runs.import(lot(1202, 8000)));

    const events = (await receiver.next(6)).map(inShort);
    expect(events.slice(0, 2)).toEqual(['vehicle.created feed 1000', 'vehicle.created feed 200']);
    expect(events.slice(2, 4).sort()).toEqual(['vehicle.created feed 2', 'vehicle.updated feed 1']);
    expect(events.slice(4).sort()).toEqual(['vehicle.deleted feed 2', 'vehicle.updated feed 1']);
    expect(await deliveriesOf(dealer)).toHaveLength(6);
  });

  test('are not stored for a webhook that is off or did not ask for them', async () => {
    const { dealer, receiver, path } = await dealerWithWebhook({ events: ['vehicle.deleted'] });
    const [first, second] = [await dealer.addCar(), await dealer.addCar()];
    await ok(dealer.delete(`${CARS}/${first.id}`));
    await receiver.next();
    await ok(dealer.put(path, { enabled: false }));
    await ok(dealer.delete(`${CARS}/${second.id}`));
    expect(await deliveriesOf(dealer)).toMatchObject([{ type: 'vehicle.deleted' }]);
  });
});

describe('offer events', () => {
  test('follow a deal, and hold nothing of the buyer', async () => {
    const secret = `secret${unique()}`;
    const [dealer, buyer] = await Promise.all([
      market.dealer(),
      market.buyer({ fullName: secret }),
    ]);
    const car = await dealer.addCar();
    const receiver = await subscribed(dealer);
    const offers = '/api/v1/buyer/offers';
    const offer = await ok(
      buyer.post(offers, { vehicleId: car.id, amount: 17_000, question: secret }),
    );
    await ok(dealer.decide(offer, 'countered', { amount: 19_000 }));
    await ok(buyer.post(`${offers}/${offer.id}/actions`, { action: 'accept' }));
    await ok(dealer.close(offer));
    await ok(buyer.post(`${offers}/${offer.id}/actions`, { action: 'dispute', reason: secret }));

    const events = await receiver.next(7);
    const moves = events
      .filter(({ data }) => data.offer)
      .sort((a, b) => a.data.offer.version - b.data.offer.version);
    expect(moves.map(({ type, data }) => `${type} ${data.by} ${data.offer.amount}`)).toEqual([
      'offer.created buyer 17000',
      'offer.countered business 19000',
      'offer.accepted buyer 19000',
      'offer.closed business 19000',
      'offer.disputed buyer 19000',
    ]);
    expect(events.filter(({ data }) => data.vehicles).map(inShort)).toEqual([
      'vehicle.updated deal 1',
      'vehicle.sold deal 1',
    ]);
    expect(await storedFor(system, dealer)).not.toMatch(
      new RegExp([secret, buyer.email, buyer.id].join('|')),
    );
  });

  test('are queued once however often they come, and not for a younger webhook', async () => {
    const { dealer, receiver } = await dealerWithWebhook();
    const ids = { id: unique(), vehicleId: unique() };
    const offer = {
      ...ids,
      amount: 1,
      currency: 'USD',
      status: 'expired',
      action: null,
      version: 2,
    };
    const data = { by: 'system', offer };
    const event = { id: unique(), businessId: dealer.id, type: 'offer.expired', data };
    const now = { ...event, at: new Date().toISOString() };
    const earlier = { ...event, id: unique(), at: '2020-01-01T00:00:00.000Z' };
    for (const sent of [now, now, earlier]) {
      const answer = await system.internalCall(
        'vehicles',
        '/events/offerChanged',
        sent,
        'offers-chat',
      );
      expect(answer.status).toBe(200);
    }
    await receiver.next();
    expect(await deliveriesOf(dealer)).toMatchObject([{ eventId: event.id }]);
  });
});

describe('a delivery', () => {
  test('is retried ever later under one id, given up, and can be resent', async () => {
    const { dealer, receiver, path } = await dealerWithWebhook();
    receiver.answer = 500;
    await dealer.addCar();

    const waits = [];
    let delivery;
    for (let tries = 1; tries <= LIMITS.webhooks.attempts; tries++) {
      delivery = await deliveryAfter(dealer, tries);
      if (!delivery.nextAttemptAt) break;
      waits.push(Date.parse(delivery.nextAttemptAt) - Date.parse(delivery.attempts.at(-1).at));
      await setDelivery(delivery, { dueAt: new Date() });
    }
    expect(waits).toHaveLength(LIMITS.webhooks.attempts - 1);
    expect(waits).toEqual(waits.toSorted((a, b) => a - b));
    expect(delivery).toMatchObject({ status: 'failed' });
    expect((await ok(dealer.get(path))).lastError).toMatch(/answered "500/);

    receiver.answer = 200;
    await ok(dealer.post(`/api/v1/webhook-deliveries/${delivery.id}/resend`));
    expect(await deliveryAfter(dealer, 11)).toMatchObject({ status: 'delivered' });
    expect((await ok(dealer.get(path))).lastError).toBeNull();
    const ids = new Set((await receiver.next(11)).map(({ id }) => id));
    expect([...ids]).toEqual([delivery.eventId]);
    const { body } = await ok(dealer.get(`/api/v1/webhook-deliveries/${delivery.id}`));
    expect(body).toBe(receiver.requests[0].body);
  });

  test('keeps its place in the schedule however often it is tried by hand', async () => {
    const { dealer, receiver } = await dealerWithWebhook();
    receiver.answer = (response) => response.writeHead(503, { 'retry-after': '600' }).end();
    await dealer.addCar();
    let delivery = await deliveryAfter(dealer, 1);
    for (let tries = 2; tries <= LIMITS.webhooks.attempts; tries++) {
      await ok(dealer.post(`/api/v1/webhook-deliveries/${delivery.id}/resend`));
      delivery = await deliveryAfter(dealer, tries);
    }
    expect(delivery.status).toBe('waiting');
    expect(Date.parse(delivery.nextAttemptAt) - Date.now()).toBeLessThanOrEqual(600_000);
  });

  test('waits as long as the receiver asks, and a 410 turns the webhook off', async () => {
    const { dealer, receiver, path } = await dealerWithWebhook();
    receiver.answer = (response) => response.writeHead(429, { 'retry-after': '3600' }).end();
    await dealer.addCar();
    const { id, nextAttemptAt } = await deliveryAfter(dealer, 1);
    expect(Date.parse(nextAttemptAt) - Date.now()).toBeGreaterThan(3_000_000);

    receiver.answer = 410;
    await ok(dealer.post(`/api/v1/webhook-deliveries/${id}/resend`));
    expect((await deliveryAfter(dealer, 2)).status).toBe('failed');
    expect(await ok(dealer.get(path))).toMatchObject({
      enabled: false,
      lastError: expect.stringMatching(/turned off/),
    });
  });

  test('to a receiver that hangs holds up no other', async () => {
    const { dealer, receiver: slow } = await dealerWithWebhook();
    slow.answer = () => undefined;
    const quick = await subscribed(dealer);
    for (let cars = 0; cars < 3; cars++) await dealer.addCar();
    await Promise.all([quick.next(3), slow.next()]);
    const waiting = await deliveriesOf(dealer, { webhookId: slow.webhook.id });
    expect(waiting.map(({ attempts }) => attempts.length)).toEqual([0, 0, 0]);
    expect(slow.requests).toHaveLength(1);
  });
});

describe('a webhook', () => {
  test('keeps its secret and address sealed, and its password masked', async () => {
    const { dealer, receiver, path } = await dealerWithWebhook();
    const [password, token] = [unique(), unique()];
    const url = `${receiver.url.replace('//', `//crm:${password}@`)}?token=${token}`;
    const served = await ok(dealer.put(path, { url }));
    expect(served.url).toBe(url.replace(password, '****'));
    await ok(dealer.put(path, { ...served, events: ['offer.created'] }));
    expect((await dealer.put(path, { url: `${served.url}2` })).error.errors.url).toMatch(
      /Type the password/,
    );

    await ok(dealer.post(`${path}/test`));
    expect(await receiver.next()).toMatchObject([{ type: 'webhook.test' }]);
    expect(receiver.requests[0]).toMatchObject({
      url: `/hooks?token=${token}`,
      headers: { authorization: `Basic ${btoa(`crm:${password}`)}` },
    });
    const log = await eventually(async () => {
      const events = await dealer.activity({ recordKind: 'webhook' });
      return events.length === 4 && events;
    });
    const written = [
      await storedFor(system, dealer),
      JSON.stringify(log),
      system.logText('vehicles-worker'),
    ].join();
    const secrets = [password, token, receiver.webhook.secret.slice(6)];
    expect(secrets.filter((secret) => written.includes(secret))).toEqual([]);
  });

  test('signs with the old secret too, for a day after it is replaced', async () => {
    const { dealer, receiver, path } = await dealerWithWebhook();
    const { secret } = await ok(dealer.post(`${path}/secret`));
    const testWith = async (key) => {
      await ok(dealer.post(`${path}/test`));
      return receiver.next(1, key);
    };
    await testWith(secret);
    await testWith(receiver.webhook.secret);
    await system.withDatabase('vehicles', (db) =>
      db
        .collection('webhooks')
        .updateOne({ _id: receiver.webhook.id }, { $set: { 'earlierSecret.until': new Date() } }),
    );
    await expect(testWith(receiver.webhook.secret)).rejects.toThrow(/signature/);
  });

  test('needs a public web address, is one of a limited number, and takes its log along', async () => {
    const { dealer, receiver, path } = await dealerWithWebhook();
    const refusalOf = async (url) => (await dealer.post(HOOKS, { url })).error.message;
    expect(await refusalOf(receiver.url.replace('http', 'ftp'))).toMatch(/https:\/\//);
    expect(await refusalOf(receiver.url.replace('127.0.0.1', 'localhost'))).toMatch(
      /not a public internet address.*OUTBOUND_ALLOW_HOSTS/,
    );
    expect(await refusalOf(receiver.url.replace('//', '//crm:2024#go@'))).toMatch(/# as %23/);
    await ok(dealer.post(`${path}/test`));
    await deliveryAfter(dealer, 1);

    for (let count = 1; count < LIMITS.webhooks.endpoints; count++)
      await receiver.subscribe(dealer);
    expect(await refusalOf(receiver.url)).toMatch(/can have 10 webhooks/);
    await ok(dealer.delete(path));
    await eventually(async () => (await deliveriesOf(dealer)).length === 0);
    await receiver.subscribe(dealer);
  });
});
