// A sold car that goes back on sale, and what every record then says of its sale.
import { MIGRATIONS } from '../../services/offers-chat/src/migrations';
import { letMinutesPass } from '../support/alerts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { startReceiver } from '../support/integrations';
import { actionsOn, setOnCar, untilCar, untilLogged, untilOffer } from '../support/inventory';
import { unique } from '../support/marketplace';
import {
  act,
  dispute,
  invite,
  outcomeOf,
  read,
  resolve,
  setOnOffer,
  stepsOf,
} from '../support/negotiation';
import { closeDeal } from '../support/reports';
import { market, system } from '../support/shared';

let receiver;
beforeAll(async () => (receiver = await startReceiver()));
afterAll(() => receiver.close());

async function soldCar() {
  const [{ dealer, buyer, car, offer }, rival] = await Promise.all([
    market.negotiation(),
    market.buyer(),
  ]);
  const outbid = await ok(rival.offer(car, 17_000));
  await closeDeal(dealer, offer);
  await untilCar(dealer, car, { sellingStatus: 'sold' });
  return { dealer, buyer, car, offer, rival, outbid, ...actionsOn(dealer, car) };
}

async function sellAgain({ dealer, rival, car }) {
  const next = await ok(rival.offer(car, 17_500));
  await closeDeal(dealer, next);
  await untilCar(dealer, car, { sellingStatus: 'sold' });
  return next;
}

const untilSales = (dealer, amounts) =>
  eventually(async () => {
    const rows = await ok(dealer.get('/api/v1/reports/sales', { sort: ['at', 'ASC'] }));
    expect(rows.map(({ amount }) => amount)).toEqual(amounts);
  });

const untilLastStep = (dealer, offer, step) =>
  eventually(async () => expect(stepsOf(await read(dealer, offer)).at(-1)).toBe(step));

test('a sale that fell through is void for the buyer, the reports, webhooks and a dispute', async () => {
  const sale = await soldCar();
  const { dealer, buyer, offer, outbid, relist } = sale;
  expect((await relist('lost')).error.errors).toHaveProperty('reason');
  await receiver.subscribe(dealer, { events: ['offer.cancelled'] });
  await ok(relist());

  await untilOffer(dealer, offer, 'cancelled');
  expect(await receiver.next()).toMatchObject([{ data: { offer: { id: offer.id } } }]);
  await market.mailAbout(buyer.email, /^The sale of .* was cancelled$/);
  await untilLogged(dealer, { detail: 'Its sale for $18,000 fell through.' });
  await ok(invite(dealer, outbid));
  await sellAgain(sale);
  await untilSales(dealer, [17_500]);
  expect(await outcomeOf(act(buyer, offer, 'dispute', { reason: 'It is mine.' }))).toBe(
    '409 move_not_allowed',
  );
});

test('a sale whose car was bought back stands beside the next ones', async () => {
  const { dealer, buyer, car, offer, relist, sell } = await soldCar();
  await ok(relist('bought_back'));
  await untilLastStep(dealer, offer, 'system boughtBack');
  await market.mailAbout(buyer.email, /was bought back$/);

  await ok(sell(19_000));
  await untilSales(dealer, [18_000, 19_000]);
  await ok(relist('bought_back'));
  await ok(sell(16_000));
  await ok(relist('fell_through'));
  await ok(sell(15_000));
  await untilSales(dealer, [18_000, 19_000, 15_000]);
  expect((await ok(dealer.get('/api/v1/reports', { car: car.id }))).totals.sales).toBe(3);

  const repeat = {
    reason: 'bought_back',
    actor: { kind: 'system', id: null, keyId: null },
    businessId: dealer.id,
    vehicleId: car.id,
    offersFrom: 3,
    offerId: offer.id,
    manualSale: null,
  };
  expect(
    (await system.internalCall('offers-chat', '/events/relisted', repeat, 'vehicles')).ok,
  ).toBe(true);
  const stored = await read(dealer, offer);
  expect([stored.status, ...stepsOf(stored).slice(2)]).toEqual([
    'closed',
    'business close',
    'system boughtBack',
  ]);
});

test('a sale that was marked by hand outlasts the deletion of its car', async () => {
  const dealer = await market.dealer();
  const { sell, remove } = actionsOn(dealer, await dealer.addCar());
  await ok(sell(19_000));
  expect((await ok(remove())).archived).toBe(true);
  await untilSales(dealer, [19_000]);
});

test('relisting ends no dispute, and the operator cannot award the car a second time', async () => {
  const [sale, operator] = await Promise.all([soldCar(), market.operator()]);
  const { dealer, car, offer, relist } = sale;
  await ok(dispute(dealer, offer));
  await ok(relist());
  await untilLastStep(dealer, offer, 'system voided');
  await sellAgain(sale);
  await untilSales(dealer, [17_500]);

  for (const outcome of ['close', 'restore'])
    expect(await outcomeOf(resolve(operator, offer, outcome))).toBe('409 vehicle_unavailable');
  await ok(resolve(operator, offer, 'cancel'));
  expect(await dealer.car(car)).toMatchObject({ sellingStatus: 'sold', soldPrice: 17_500 });
});

test('a car that is deleted and restored before word of its sale comes is sold', async () => {
  const { dealer, car, offer, rival, remove, restore } = await soldCar();
  // The car as it is while the event is on its way.
  await setOnCar(system, car, { sellingStatus: 'pending', soldAt: null, soldPriceCents: null });
  await ok(remove());
  await ok(restore());
  const late = await ok(rival.offer(car));

  const closing = {
    businessId: dealer.id,
    vehicleId: car.id,
    version: 1,
    numberOfOffers: 2,
    closedOfferId: offer.id,
    soldPriceCents: 1_800_000,
  };
  const deliver = async () =>
    expect((await system.internalCall('vehicles', '/events/deal', closing, 'offers-chat')).ok).toBe(
      true,
    );
  await deliver();
  expect(await dealer.car(car)).toMatchObject({ sellingStatus: 'sold', soldPrice: 18_000 });
  await untilOffer(dealer, late, 'rejected');
  await untilSales(dealer, [18_000]);

  await ok(actionsOn(dealer, car).relist());
  await deliver();
  expect((await dealer.car(car)).sellingStatus).toBe('available');
});

test('of two stored sales of one car, the upgrade voids the first and mails nobody', async () => {
  const sale = await soldCar();
  const { dealer, buyer, car, offer } = sale;
  // Relisted without a word to offers-chat, as the first release did it.
  const unsold = { soldPriceCents: null, soldAt: null, heldByOfferId: null };
  await setOnCar(system, car, {
    sellingStatus: 'available',
    listedAt: new Date(),
    offersFrom: 3,
    ...unsold,
  });
  const next = await sellAgain(sale);
  await untilSales(dealer, [18_000, 17_500]);

  const stored = await system.withDatabase('offers-chat', (db) =>
    db.collection('offers').find({ vehicleId: car.id }).toArray(),
  );
  const upgraded = await system.withDatabase(`test_${unique()}`, async (db) => {
    await db.collection('offers').insertMany(stored);
    await MIGRATIONS.find(({ summary }) => summary === 'sales whose car was relisted').up(db);
    const offers = await db.collection('offers').find().toArray();
    await db.dropDatabase();
    return offers;
  });
  for (const { _id: id, ...fields } of upgraded) await setOnOffer(system, { id }, fields);

  await untilSales(dealer, [17_500]);
  await system.withDatabase('offers-chat', (db) =>
    eventually(
      async () =>
        !(await db.collection('offers').findOne({ vehicleId: car.id, isSaleUnchecked: true })),
    ),
  );
  expect(stepsOf(await read(dealer, offer)).slice(2)).toEqual(['business close', 'system voided']);
  expect((await read(dealer, next)).status).toBe('closed');
  await letMinutesPass(system, buyer, 1);
  expect(JSON.stringify(await market.mailTo(buyer.email))).not.toContain('fell through');
});
