import { log } from '@forecourt/platform/core';
import { migrate } from '../../packages/platform/src/database/migrations';
import { MIGRATIONS as OFFER_MIGRATIONS } from '../../services/offers-chat/src/migrations';
import { derivedFrom } from '../../services/vehicles/src/core/vehicle.record';
import { MIGRATIONS as VEHICLE_MIGRATIONS } from '../../services/vehicles/src/migrations';
import { ok } from '../support/client';
import { actionsOn, daysAgo, untilCar, untilOffer } from '../support/inventory';
import { unique } from '../support/marketplace';
import { market, system } from '../support/shared';

log.level = 'silent';

const inNewDatabase = (use) => system.withDatabase(`test_${unique()}`, use);

const noting = (number, ran) => ({
  number,
  summary: 'a test',
  async up(db) {
    ran.push(number);
    await db.collection('notes').insertOne({ number });
  },
});

test('replicas that start together run each migration once, in order', () =>
  inNewDatabase(async (db) => {
    const ran = [];
    await Promise.all([1, 2, 3].map(() => migrate(db, [noting(1, ran), noting(2, ran)])));
    await migrate(db, [noting(1, ran), noting(2, ran), noting(3, ran)]);
    expect(ran).toEqual([1, 2, 3]);
  }));

test('a failed migration frees the lock and is tried again', () =>
  inNewDatabase(async (db) => {
    const ran = [];
    const failing = { number: 2, summary: 'fails', up: () => Promise.reject(new Error('No disk')) };
    await expect(migrate(db, [noting(1, ran), failing])).rejects.toThrow('No disk');
    await migrate(db, [noting(1, ran), noting(2, ran)]);
    expect(ran).toEqual([1, 2]);
  }));

test('the lock of a process that died is taken over', () =>
  inNewDatabase(async (db) => {
    const ran = [];
    await db
      .collection('meta')
      .insertOne({ _id: 'migration-lock', holder: 'gone', until: new Date() });
    await migrate(db, [noting(1, ran)]);
    expect(ran).toEqual([1]);
  }));

test('data that is newer than the code is refused', () =>
  inNewDatabase(async (db) => {
    await migrate(db, [noting(1, []), noting(2, [])]);
    await expect(migrate(db, [noting(1, [])])).rejects.toThrow(
      'at version 2, but this release knows only 1',
    );
  }));

describe('records of the first release', () => {
  const newId = () => unique() + unique();
  const [createdAt, updatedAt] = [daysAgo(45), daysAgo(3)];
  const UNKNOWN =
    'vin stockNumber year make model trim condition odometer bodyStyle madeIn driveType driveTrain ' +
    'interior exterior transmission engine fuelType mileageCity mileageHighway description ' +
    'knownIssues priceMaxCents archivedBy heldByOfferId feedId feedKey feedHash';

  const releasedCar = (businessId, fields) => ({
    ...Object.fromEntries(UNKNOWN.split(' ').map((field) => [field, null])),
    _id: newId(),
    businessId,
    title: 'Old timer',
    priceCents: 900_000,
    currency: 'USD',
    photos: [],
    photoCount: 0,
    searchTerms: ['old', 'timer'],
    enabled: true,
    sellingStatus: 'available',
    holdAttempt: 0,
    numberOfOffers: 0,
    dealVersion: 0,
    lockedFields: [],
    version: 1,
    createdAt,
    updatedAt,
    ...fields,
  });

  /** Migrates the records in a database of their own, and hands them to the running service. */
  const upgrade = (service, migrations, records) =>
    inNewDatabase(async (db) => {
      await migrate(db, migrations.slice(0, 1));
      for (const [name, some] of Object.entries(records))
        await db.collection(name).insertMany(some);
      // As after a crash between the work and its record.
      await migrations[1].up(db);
      await migrate(db, migrations);
      const upgraded = {};
      for (const name of Object.keys(records)) {
        upgraded[name] = await db.collection(name).find().toArray();
        await system.withDatabase(service, (live) =>
          live.collection(name).insertMany(upgraded[name]),
        );
      }
      await db.dropDatabase();
      return upgraded;
    });

  test('gain the inventory fields, and their open offers can be accepted or ended', async () => {
    const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
    const businessId = dealer.id;
    const offered = { numberOfOffers: 1, dealVersion: 1 };
    const cars = [
      releasedCar(businessId, {
        ...offered,
        make: 'SAAB',
        searchTerms: ['old', 'timer', 'saab'],
        odometer: { value: 1000, unit: 'mi' },
      }),
      releasedCar(businessId, { ...offered, odometer: { value: 500, unit: 'km' } }),
      releasedCar(businessId, { sellingStatus: 'sold', priceCents: null }),
    ];
    const offers = cars.slice(0, 2).map(({ _id: vehicleId, title }) => ({
      _id: newId(),
      businessId,
      vehicleId,
      buyerId: buyer.id,
      buyer: { fullName: 'Test Buyer', email: buyer.email, phoneNumber: null },
      vehicle: { title, priceCents: 900_000, photo: null },
      dealershipName: 'Test Motors',
      amountCents: 800_000,
      currency: 'USD',
      status: 'active',
      action: 'business',
      history: [],
      messageCount: 0,
      lastActivityAt: updatedAt,
      version: 1,
      createdAt,
      updatedAt,
    }));
    const nothingAgreed = { accepting: null, acceptedOfferId: null, closedOfferId: null };
    const deals = offers.map(({ vehicleId }) => ({
      _id: vehicleId,
      businessId,
      version: 1,
      numberOfOffers: 1,
      ...nothingAgreed,
    }));

    const { vehicles } = await upgrade('vehicles', VEHICLE_MIGRATIONS, { vehicles: cars });
    await upgrade('offers-chat', OFFER_MIGRATIONS, { offers, deals });
    expect(vehicles).toMatchObject(cars.map(derivedFrom));

    const withId = ({ _id }) => ({ id: _id });
    const [saab, deleted, sold] = cars.map(withId);
    const [winning, ended] = offers.map(withId);
    expect(await dealer.cars({ q: 'timer', make: 'Saab', minDaysListed: 45 })).toMatchObject([
      saab,
    ]);
    expect(await dealer.car(saab)).toMatchObject({
      daysListed: 45,
      priceHistory: [{ price: 9000 }],
      titleStatus: null,
      auctionIds: [],
      soldAt: null,
    });
    expect(await dealer.car(sold)).toMatchObject({
      soldPrice: null,
      soldAt: updatedAt.toISOString(),
    });

    expect((await buyer.offer(saab)).error.code).toBe('offer_exists');
    await ok(dealer.decide(winning, 'accepted'));
    await ok(dealer.close(winning));
    await untilCar(dealer, saab, { soldPrice: 8000 });
    expect((await ok(actionsOn(dealer, deleted).remove())).archived).toBe(true);
    await untilOffer(dealer, ended, 'rejected');
  });
});
