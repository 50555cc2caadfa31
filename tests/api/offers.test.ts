import { ok } from '../support/client';
import { numbersTo } from '../support/feed-server';
import { setOnCar, statusOf, untilCar } from '../support/inventory';
import { market, system } from '../support/shared';

test('an offer is made, accepted and closed, and the car follows', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const rival = await ok((await market.buyer()).offer(car, 17_000.5));
  await untilCar(dealer, car, { numberOfOffers: 2 });

  const { offers } = await ok(dealer.get(`/offer/offer/get-offers-by-vehicle/${car.id}`));
  expect(offers).toMatchObject([
    { _id: rival.id, amount: 17_000.5, status: 'actve', action: 'business' },
    {
      _id: offer.id,
      vehicle: { _id: car.id, title: car.title },
      buyer: {
        fullName: 'Test Buyer',
        email: buyer.email,
        phoneNumber: null,
        profilePicture: { avatar: { url: '' } },
      },
    },
  ]);

  const accepted = await ok(dealer.decide(offer, 'accepted', { offerStartedDate: 'ignored' }));
  expect(accepted).toMatchObject({ status: 'accepted', action: null, vehicle: { _id: car.id } });
  expect(await statusOf(dealer, rival)).toBe('rejected');
  expect((await dealer.car(car)).sellingStatus).toBe('pending');

  const closed = await ok(dealer.close(offer));
  expect(closed.status).toBe('closed');
  expect(await ok(dealer.close(offer))).toEqual(closed);
  await untilCar(dealer, car, { sellingStatus: 'sold', numberOfOffers: 2 });

  expect(await ok(buyer.get('/api/v1/buyer/offers'))).toMatchObject([
    { id: offer.id, status: 'closed' },
  ]);
  expect(await ok(market.visitor.get('/api/v1/listings', { filter: { id: [car.id] } }))).toEqual(
    [],
  );
  expect((await ok(market.visitor.get(`/api/v1/listings/${car.id}`))).sellingStatus).toBe('sold');
  expect((await (await market.buyer()).offer(car)).error.code).toBe('vehicle_unavailable');
});

test('a rejected offer is final, and its buyer may make another', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  expect((await buyer.offer(car)).error.code).toBe('offer_exists');
  await ok(dealer.decide(offer, 'rejected'));

  const { status, error } = await dealer.decide(offer, 'accepted');
  expect([status, error.message]).toEqual([
    409,
    'This offer is rejected, so it cannot be accepted.',
  ]);
  expect((await dealer.car(car)).sellingStatus).toBe('available');
  expect((await buyer.offer(car, 19_000)).status).toBe(201);
});

test('a stale version, an early close and a HEAD change nothing', async () => {
  const { dealer, offer } = await market.negotiation();
  expect((await dealer.decide(offer, 'accepted', { version: offer.version + 1 })).status).toBe(409);
  expect((await dealer.close(offer)).status).toBe(409);
  expect(await statusOf(dealer, offer)).toBe('active');

  await ok(dealer.decide(offer, 'accepted', { version: offer.version }));
  const headers = { authorization: dealer.token };
  await fetch(`${market.url}/offer/offer/close/${offer.id}`, { method: 'HEAD', headers });
  expect(await statusOf(dealer, offer)).toBe('accepted');
});

test('an amount that is no sum of money is refused', async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const car = await dealer.addCar();
  for (const amount of [0, -5, 1e12, 10.001, 'plenty', null, true]) {
    const { status, error } = await buyer.offer(car, amount);
    expect([amount, status, Object.keys(error.errors)]).toEqual([amount, 400, ['amount']]);
  }
  expect(await ok(dealer.get(`/offer/offer/get-offers-by-vehicle/${car.id}`))).toEqual({
    offers: [],
  });
});

describe('one winner', () => {
  test('of 20 simultaneous accepts, with offers arriving meanwhile', async () => {
    const dealer = await market.dealer();
    const buyers = [];
    while (buyers.length < 25)
      buyers.push(...(await Promise.all(numbersTo(5).map(() => market.buyer()))));
    const [early, late] = [buyers.slice(0, 20), buyers.slice(20)];

    for (const round of numbersTo(3)) {
      const car = await dealer.addCar({ title: `Contested car ${round}` });
      // A car takes its offers one at a time, so twenty at once would race the request deadline.
      const offers = [];
      for (const buyer of early) offers.push(await ok(buyer.offer(car)));

      const [lateOffers, accepts] = await Promise.all([
        Promise.all(late.map((buyer) => buyer.offer(car))),
        Promise.all(offers.map((offer) => dealer.decide(offer, 'accepted'))),
      ]);

      expect(accepts.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
      expect(lateOffers.filter(({ status }) => status !== 201 && status !== 409)).toEqual([]);

      const winner = accepts.find(({ status }) => status === 200).data;
      const stored = await dealer.offersOn(car);
      expect(stored).toHaveLength(20 + lateOffers.filter(({ status }) => status === 201).length);
      expect(stored.filter(({ status }) => status !== 'rejected')).toMatchObject([
        { id: winner._id, status: 'accepted' },
      ]);
      await untilCar(dealer, car, { sellingStatus: 'pending', numberOfOffers: stored.length });
    }
  });

  test('an offer made between the intent and the commit ends rejected', async () => {
    const { dealer, car, offer } = await market.negotiation();
    // The intent as an accept records it, except that the sweep leaves it alone.
    const author = { by: 'business', actor: { kind: 'dealer', id: dealer.id, keyId: null } };
    const accepting = {
      offerId: offer.id,
      attempt: 2,
      ticket: 1,
      ...author,
      sweepAt: new Date(4e12),
    };
    await system.withDatabase('offers-chat', (db) =>
      db
        .collection('deals')
        .updateOne({ _id: car.id }, { $set: { accepting }, $inc: { version: 1 } }),
    );

    const during = await ok((await market.buyer()).offer(car));
    expect((await dealer.decide(during, 'accepted')).error.code).toBe('accept_under_way');
    expect((await dealer.decide(offer, 'rejected')).error.code).toBe('accept_under_way');

    await ok(dealer.decide(offer, 'accepted'));
    expect(await statusOf(dealer, during)).toBe('rejected');
  });

  test('an offer that saw the car for sale just before the accept is refused', async () => {
    const { dealer, car, offer } = await market.negotiation();
    await ok(dealer.decide(offer, 'accepted'));
    await setOnCar(system, car, { sellingStatus: 'available' });
    expect((await (await market.buyer()).offer(car)).error.code).toBe('vehicle_unavailable');
  });

  test('a refused hold releases the intent, and stays refused if it arrives again', async () => {
    const { dealer, car, offer } = await market.negotiation();
    await setOnCar(system, car, { archivedBy: 'feed' });
    expect((await dealer.decide(offer, 'accepted')).error.code).toBe('vehicle_unavailable');
    await setOnCar(system, car, { archivedBy: null });

    const lateCopy = {
      businessId: dealer.id,
      vehicleId: car.id,
      offerId: offer.id,
      attempt: 2,
      ticket: 1,
      isByBuyer: false,
    };
    const answer = await system.internalCall(
      'vehicles',
      '/calls/holdVehicle',
      lateCopy,
      'offers-chat',
    );
    expect(await answer.json()).toEqual({ output: { held: false } });
    expect((await dealer.car(car)).sellingStatus).toBe('available');

    expect((await ok(dealer.decide(offer, 'accepted'))).status).toBe('accepted');
  });
});
