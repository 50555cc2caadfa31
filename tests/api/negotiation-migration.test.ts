// Offers exactly as the release before counters, expiry and disputes stored them.
import { log } from '@forecourt/platform/core';
import { migrate } from '../../packages/platform/src/database/migrations';
import { MIGRATIONS } from '../../services/offers-chat/src/migrations';
import { ok } from '../support/client';
import { daysAgo, setOnCar, untilCar, untilOffer } from '../support/inventory';
import { unique } from '../support/marketplace';
import {
  act,
  cancel,
  counter,
  dispute,
  inHours,
  outcomeOf,
  read,
  resolve,
  stepsOf,
} from '../support/negotiation';
import { market, system } from '../support/shared';

log.level = 'silent';

let dealer, buyer;
beforeAll(async () => ([dealer, buyer] = await Promise.all([market.dealer(), market.buyer()])));

/** @param moves The dealer's, each with its time. */
function releasedOffer(car, status, moves = {}, { id: buyerId, email } = buyer) {
  const createdAt = daysAgo(40);
  const entry = (move, by, actorId, at) => ({ move, by, actorId, amountCents: 800_000, at });
  const history = [
    entry('offer', 'buyer', buyerId, createdAt),
    ...Object.entries(moves).map(([move, at]) => entry(move, 'business', dealer.id, at)),
  ];
  return {
    _id: unique() + unique(),
    businessId: dealer.id,
    vehicleId: car.id,
    ticket: 0,
    buyerId,
    buyer: { fullName: 'Test Buyer', email, phoneNumber: null },
    vehicle: { title: car.title, priceCents: 900_000, photo: null },
    dealershipName: 'Test Motors',
    amountCents: 800_000,
    currency: 'USD',
    status,
    action: status === 'active' ? 'business' : null,
    history,
    messageCount: 0,
    lastActivityAt: createdAt,
    version: history.length,
    createdAt,
    updatedAt: history.at(-1).at,
  };
}

/** Migrates one car's records apart, hands them to the running service, and answers their ids. */
async function upgrade(car, offers, agreed = {}) {
  const deal = {
    _id: car.id,
    businessId: dealer.id,
    version: 9,
    offersFrom: 0,
    endedBelow: 0,
    numberOfOffers: offers.length,
    ...{ accepting: null, acceptedOfferId: null, closedOfferId: null, ...agreed },
  };
  await system.withDatabase(`test_${unique()}`, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, 2));
    await db.collection('offers').insertMany(offers);
    await db.collection('deals').insertOne(deal);
    // As after a crash between the work and its record.
    await MIGRATIONS[2].up(db);
    await migrate(db, MIGRATIONS);
    for (const name of ['offers', 'deals']) {
      const records = await db.collection(name).find().toArray();
      await system.withDatabase('offers-chat', (live) => live.collection(name).insertMany(records));
    }
    await db.dropDatabase();
  });
  return offers.map(({ _id }) => ({ id: _id }));
}

test('a waiting offer gets a full turn, however old it is, and can be countered', async () => {
  const car = await dealer.addCar();
  const [offer, ended] = await upgrade(car, [
    releasedOffer(car, 'active'),
    releasedOffer(car, 'rejected', { deleted: daysAgo(39) }),
  ]);
  expect(Date.parse((await read(dealer, offer)).expiresAt)).toBeGreaterThan(+inHours(47));
  expect(stepsOf(await read(dealer, ended))).toEqual(['buyer offer', 'system deleted']);

  await ok(counter(dealer, offer, 8500));
  await ok(act(buyer, offer, 'accept'));
  await untilCar(dealer, car, { sellingStatus: 'pending' });
});

test('an agreed deal can be cancelled, and only those whom it outbid are invited back', async () => {
  const [car, rival, lowBidder] = await Promise.all([
    dealer.addCar(),
    market.buyer(),
    market.buyer(),
  ]);
  const acceptedAt = daysAgo(5);
  const offers = [
    releasedOffer(car, 'accepted', { accept: acceptedAt }),
    releasedOffer(car, 'rejected', { reject: new Date(+acceptedAt + 20) }, rival),
    releasedOffer(car, 'rejected', { reject: daysAgo(6) }, lowBidder),
  ];
  const [winner, outbid, declined] = await upgrade(car, offers, { acceptedOfferId: offers[0]._id });
  await setOnCar(system, car, { sellingStatus: 'pending', heldByOfferId: winner.id });

  await ok(cancel(dealer, winner, { inviteBack: true }));
  await untilCar(dealer, car, { sellingStatus: 'available', numberOfOffers: 3 });
  expect(stepsOf(await read(dealer, outbid)).slice(1)).toEqual([
    'system outbid',
    'business invite',
  ]);
  expect(stepsOf(await read(dealer, declined)).slice(1)).toEqual(['business reject']);
});

test('a sale can be disputed for what is left of its 14 days', async () => {
  async function soldAgo(days) {
    const car = await dealer.addCar();
    const sale = releasedOffer(car, 'closed', { accept: daysAgo(30), close: daysAgo(days) });
    const [offer] = await upgrade(car, [sale], {
      acceptedOfferId: sale._id,
      closedOfferId: sale._id,
    });
    await setOnCar(system, car, { sellingStatus: 'sold', heldByOfferId: offer.id });
    return { car, offer };
  }
  expect(await outcomeOf(dispute(dealer, (await soldAgo(15)).offer))).toBe('409 too_late');

  const { car, offer } = await soldAgo(13);
  await ok(dispute(dealer, offer));
  const file = await ok(resolve(await market.operator(), offer, 'cancel'));
  expect(file).toMatchObject({ listing: null, vehicle: { askingPrice: 9000 } });
  await untilCar(dealer, car, { sellingStatus: 'available' });
});

test('an accept that the upgrade interrupted finishes by itself', async () => {
  const car = await dealer.addCar();
  const waiting = releasedOffer(car, 'active');
  const accepting = {
    offerId: waiting._id,
    attempt: 9,
    ticket: 0,
    by: 'business',
    actor: { kind: 'dealer', id: dealer.id, keyId: null },
    requestId: null,
    sweepAt: new Date(),
  };
  const [offer] = await upgrade(car, [waiting], { accepting });
  await untilOffer(dealer, offer, 'accepted');
  expect(stepsOf(await read(dealer, offer))).toEqual(['buyer offer', 'business accept']);
  await untilCar(dealer, car, { sellingStatus: 'pending' });
});
