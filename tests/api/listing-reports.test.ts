import { LIMITS } from '@forecourt/contracts';
import { report } from '../support/buyer-data';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { runsOf } from '../support/feed-runs';
import { feedOf, numbersTo, startFeedServer, testVin } from '../support/feed-server';
import { apiClient } from '../support/integrations';
import {
  actionsOn,
  bulk,
  twoDealerships,
  untilCar,
  untilLogged,
  untilOffer,
} from '../support/inventory';
import { act, outcomeOf, resolve } from '../support/negotiation';
import { feedWithPhotos, startPhotoHost, untilCopied } from '../support/photo-host';
import { photoFile } from '../support/pictures';
import { market, system } from '../support/shared';

const REPORTS = '/api/v1/operator/listing-reports';
const REASON = 'The photos are <b>not</b> of this car.';
const TAKEN_DOWN = '409 vehicle_taken_down';

let dealer, buyer, operator;

beforeEach(async () => {
  [dealer, buyer, operator] = await Promise.all([
    market.dealer(),
    market.buyer(),
    market.operator(),
  ]);
});

const decide = ({ id }, decision, body = undefined) =>
  operator.post(`${REPORTS}/${id}/${decision}`, body);
const takeDown = async (car) =>
  ok(decide(await ok(report(buyer, car)), 'takedown', { reason: REASON }));
const reportsOn = ({ id }, filter = {}) =>
  ok(operator.get(REPORTS, { filter: { vehicleId: id, ...filter } }));
const publicStatus = async ({ id }) => (await market.visitor.get(`/api/v1/listings/${id}`)).status;

test('a report reaches the operator alone, who may dismiss it', async () => {
  const car = await dealer.addCar();
  const made = await ok(report(buyer, car, { reason: 'misleading', details: 'It is older.' }));
  expect(await outcomeOf(report(buyer, car))).toBe('409 already_reported');
  expect(await reportsOn(car, { decided: false })).toMatchObject([
    {
      ...made,
      status: 'open',
      businessId: dealer.id,
      buyer: { email: buyer.email },
      car: { price: 20_000, isShown: true },
    },
  ]);

  expect(await ok(decide(made, 'dismissal'))).toMatchObject({ status: 'dismissed' });

  expect(await outcomeOf(decide(made, 'dismissal'))).toBe('409 report_decided');
  expect(await outcomeOf(decide(made, 'reinstatement'))).toBe('409 report_decided');
  expect(await reportsOn(car, { decided: false })).toEqual([]);
  expect(await publicStatus(car)).toBe(200);
  await eventually(async () => {
    const log = await ok(
      operator.get('/api/v1/operator/audit-events', { filter: { recordId: car.id } }),
    );
    expect(log.map(({ action }) => action)).toEqual([
      'vehicle.report_dismissed',
      'vehicle.reported',
      'vehicle.created',
    ]);
  });
  expect(JSON.stringify(await dealer.activity())).not.toContain('report');
});

test('a report needs a reason and a car that buyers see, and a buyer has so many a day', async () => {
  const limit = LIMITS.listingReportsPerBuyerPerDay;
  await runsOf(dealer).import(feedOf(numbersTo(limit + 2)));
  const [cars, hidden] = [await dealer.cars(), await dealer.addCar({ enabledStatus: 0 })];
  expect((await report(buyer, cars[0], { reason: 'toString' })).error.errors).toHaveProperty(
    'reason',
  );
  expect((await report(buyer, cars[0], { reason: 'other' })).error.errors).toHaveProperty(
    'details',
  );
  expect((await report(buyer, hidden)).status).toBe(404);

  const answers = await Promise.all(cars.map((car) => report(buyer, car)));

  const refused = answers.filter(({ status }) => status !== 201);
  const refusal = {
    status: 429,
    error: { message: expect.stringContaining(`${limit} listings a day`) },
  };
  expect(refused).toMatchObject([refusal, refusal]);
});

test('a takedown hides the car, ends its offers and tells the dealer, until it is allowed again', async () => {
  const [car, other] = await Promise.all([dealer.addCar(), market.buyer()]);
  const offer = await ok(other.offer(car));
  await ok(dealer.decide(offer, 'accepted'));
  const second = await ok(report(other, car));
  expect((await decide(second, 'takedown', { reason: ' ' })).error.errors).toHaveProperty('reason');

  const first = await takeDown(car);

  expect(await publicStatus(car)).toBe(404);
  expect(
    await ok(market.visitor.get('/api/v1/listings', { filter: { businessId: dealer.id } })),
  ).toEqual([]);
  expect((await buyer.offer(car)).status).toBe(404);
  expect(await reportsOn(car)).toMatchObject([{ status: 'takenDown' }, { status: 'takenDown' }]);
  await untilOffer(dealer, offer, 'rejected');
  await market.mailAbout(other.email, /no longer for sale/);
  const { version, ...shown } = await dealer.car(car);
  expect(shown).toMatchObject({
    enabled: false,
    sellingStatus: 'available',
    takedown: { reason: REASON },
  });
  const mail = await market.mailAbout(dealer.email, /was taken down$/);
  expect(mail.text).toContain(REASON);
  expect(mail.html).not.toContain('<b>');
  await untilLogged(dealer, { action: 'vehicle.taken_down', detail: REASON });
  await untilLogged(dealer, { action: 'offer.rejected', detail: 'The listing was taken down.' });
  const repeat = {
    businessId: dealer.id,
    vehicleId: car.id,
    version,
    title: car.title,
    reason: REASON,
  };
  expect((await system.internalCall('auth', '/events/takedown', repeat, 'vehicles')).status).toBe(
    200,
  );

  await ok(decide(first, 'reinstatement'));

  expect(await dealer.car(car)).toMatchObject({ enabled: true, takedown: null });
  expect(await reportsOn(car)).toMatchObject([{ status: 'reinstated' }, { status: 'reinstated' }]);
  await ok(dealer.decide(await ok(buyer.offer(car)), 'accepted'));
  await market.mailAbout(dealer.email, /is allowed again$/);
  expect(
    (await market.mailTo(dealer.email)).filter(({ subject }) => /taken down/.test(subject)),
  ).toHaveLength(1);
});

describe("a taken-down car's photos", () => {
  const urlsOf = ({ pictures }) => pictures.flatMap(({ image, avatar }) => [image.url, avatar.url]);
  const statusesOf = (urls, headers = {}) =>
    Promise.all(urls.map(async (url) => (await fetch(url, { headers })).status));

  test('are for its dealer and the operator alone, until it is allowed again', async () => {
    const car = await dealer.addCar({ image: await photoFile() });
    const offer = await ok(buyer.offer(car));
    const published = [...urlsOf(car), offer.vehicle.photoUrl];
    const cached = { 'if-none-match': (await fetch(published[0])).headers.get('etag') };
    expect(await statusesOf(published, cached)).toEqual([304, 200, 200]);

    const file = await takeDown(car);

    expect(await statusesOf(published, cached)).toEqual([404, 404, 404]);
    const own = [
      ...urlsOf(await dealer.car(car)),
      ...urlsOf((await dealer.cars())[0]),
      file.car.photoUrl,
    ];
    expect(await statusesOf(own)).toEqual([200, 200, 200, 200, 200]);
    expect((await fetch(own[0])).headers.get('cache-control')).toMatch(/^private/);
    expect(await statusesOf([published[0] + new URL(own[1]).search])).toEqual([404]);

    await ok(decide(file, 'reinstatement'));
    expect(await statusesOf(published)).toEqual([200, 200, 200]);
    expect(urlsOf(await dealer.car(car))).toEqual(urlsOf(car));
  });

  test('from a feed stay with another car that shows them, and stay down when the feed drops them', async () => {
    const host = await startPhotoHost();
    try {
      const [own, shared] = [host.photo('own'), host.photo('shared')];
      await dealer.sync(host.serveFeed(feedWithPhotos([own, shared], [shared])));
      const [car] = await Promise.all(
        [1, 2].map(async (number) =>
          untilCopied(dealer, (await dealer.cars({ q: testVin(number) }))[0]),
        ),
      );
      const file = await takeDown(car);
      expect(await statusesOf(urlsOf(car))).toEqual([404, 404, 200, 200]);

      await dealer.sync(host.serveFeed(feedWithPhotos([shared], [shared])));
      await ok(decide(file, 'reinstatement'));
      expect(await statusesOf(urlsOf(car))).toEqual([404, 404, 200, 200]);
    } finally {
      await host.close();
    }
  });
});

test('nothing that the dealer does to a car puts it back', async () => {
  const [here, there] = await twoDealerships(market);
  const VIN = testVin(1);
  const [car, another] = [await here.addCar({ VIN }), await here.addCar()];
  const { update, setStatus, moveTo, remove, restore, sell, relist } = actionsOn(here, car);
  const program = await apiClient(here);
  await takeDown(car);

  for (const attempt of [
    () => program.put(`/api/v1/vehicles/${car.id}`, { enabled: true }),
    () => setStatus(1),
    () => update({ enabledStatus: 1 }),
    () => update({ VIN: testVin(2) }),
    () => moveTo(there),
  ])
    expect(await outcomeOf(attempt())).toBe(TAKEN_DOWN);
  expect(await ok(bulk(here, [car, another], 'enable'))).toMatchObject({
    done: [another.id],
    refused: [{ id: car.id, message: expect.stringContaining(REASON) }],
  });
  await ok(update({ description: 'Put right.' }));
  await ok(sell());
  await ok(relist());
  expect(await ok(remove())).toMatchObject({ archived: true });
  expect(await outcomeOf(here.createCar({ VIN }))).toBe(TAKEN_DOWN);
  const again = { title: 'The same car', vin: VIN };
  expect(await outcomeOf(program.post('/api/v1/vehicles', again))).toBe(TAKEN_DOWN);
  expect(await outcomeOf(actionsOn(here, another).update({ VIN }))).toBe(TAKEN_DOWN);
  expect((await runsOf(here).import(feedOf(1))).counts.created).toBe(0);
  await ok(restore());

  expect(await publicStatus(car)).toBe(404);
  expect(await reportsOn(car)).toMatchObject([
    { car: { description: 'Put right.', isShown: false } },
  ]);
  await ok(dealer.createCar({ VIN }));
});

test('neither a feed nor an undo puts it back', async () => {
  const feed = await startFeedServer();
  try {
    const runs = runsOf(dealer);
    const others = numbersTo(9).slice(1);
    const sync = (...cars) => {
      feed.serve(feedOf(others, cars));
      return runs.syncNow();
    };
    await dealer.sync(feed.serve(feedOf(1, others)));
    const [car] = await dealer.cars({ q: testVin(1) });
    await takeDown(car);

    await runs.undo(await sync({ number: 1, price: 14_000 }));
    expect(await dealer.car(car)).toMatchObject({ price: car.price, enabled: false });
    expect(await publicStatus(car)).toBe(404);
    expect((await sync()).counts.archived).toBe(1);
    expect((await sync({ number: 1, price: 13_000 })).counts).toMatchObject({
      created: 0,
      updated: 1,
    });

    expect(await dealer.car(car)).toMatchObject({ price: 13_000, archived: false, enabled: false });
    expect(await publicStatus(car)).toBe(404);
  } finally {
    await feed.close();
  }
});

test('a file cannot give it another VIN, and so free its own', async () => {
  const runs = runsOf(dealer);
  await runs.import(feedOf(1));
  const [car] = await dealer.cars();
  await takeDown(car);

  const exported = await ok(dealer.get('/api/v1/vehicles/export.csv'));
  const run = await runs.import(exported.replace(testVin(1), testVin(2)));

  expect(await runs.entries(run, 'skipped')).toMatchObject([
    { reason: expect.stringContaining('its VIN cannot change') },
  ]);
  expect((await runs.import(feedOf(1))).counts.created).toBe(0);
});

test('nor can releasing the lock on a corrected VIN', async () => {
  await runsOf(dealer).import(feedOf(1));
  const [car] = await dealer.cars();
  await ok(actionsOn(dealer, car).update({ VIN: testVin(2) }));
  await takeDown(car);

  const release = dealer.post(`/api/v1/vehicles/${car.id}/release`, { fields: ['vin'] });
  expect(await outcomeOf(release)).toBe(TAKEN_DOWN);
});

test('another record of its VIN goes down with it, and comes back with it', async () => {
  const VIN = testVin(1);
  const reported = await dealer.addCar({ VIN });
  const made = await ok(report(buyer, reported));
  await ok(actionsOn(dealer, reported).sell());
  const twin = await dealer.addCar({ VIN });

  await ok(decide(made, 'takedown', { reason: REASON }));
  expect(await publicStatus(twin)).toBe(404);
  expect(await outcomeOf(actionsOn(dealer, twin).setStatus(1))).toBe(TAKEN_DOWN);

  await ok(decide(made, 'reinstatement'));
  expect(await publicStatus(twin)).toBe(200);
});

test('a dispute outlasts the takedown of its car, and can still be closed', async () => {
  const car = await dealer.addCar();
  const offer = await ok(buyer.offer(car));
  await ok(dealer.decide(offer, 'accepted'));
  await ok(act(buyer, offer, 'dispute', { reason: 'It is not as described.' }));
  await takeDown(car);

  await ok(resolve(operator, offer, 'close'));

  await untilCar(dealer, car, { sellingStatus: 'sold', soldPrice: 18_000, enabled: false });
});

test('a car that its dealer has removed leaves only the report to dismiss', async () => {
  const car = await dealer.addCar();
  const made = await ok(report(buyer, car));
  await ok(actionsOn(dealer, car).remove());

  expect(await outcomeOf(decide(made, 'takedown', { reason: REASON }))).toBe('409 vehicle_gone');
  expect(await ok(decide(made, 'dismissal'))).toMatchObject({ status: 'dismissed', car: null });
});
