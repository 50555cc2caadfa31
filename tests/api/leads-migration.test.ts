import { log } from '@forecourt/platform/core';
import { migrate } from '../../packages/platform/src/database/migrations';
import { MIGRATIONS } from '../../services/offers-chat/src/migrations';
import { ok } from '../support/client';
import { daysAgo } from '../support/inventory';
import { unique } from '../support/marketplace';
import { market, system } from '../support/shared';

log.level = 'silent';

const newId = () => unique() + unique();

test('offers from before the upgrade count in reports, and give no lead or alert', async () => {
  const dealer = await market.dealer();
  const [madeAt, vehicleId, personId] = [daysAgo(5), newId(), newId()];
  const later = (seconds) => new Date(madeAt.getTime() + seconds * 1000);
  const step = (move, by, at) => ({ move, by, actorId: personId, amountCents: 1_800_000, at });
  const released = (status, ...moves) => ({
    _id: newId(),
    businessId: dealer.id,
    vehicleId,
    ticket: 1,
    buyerId: newId(),
    buyer: { fullName: 'Early Buyer', email: 'early@example.test', phoneNumber: null },
    vehicle: { title: 'An early car', priceCents: 2_000_000, photo: null },
    dealershipName: dealer.user.dealershipName,
    amountCents: 1_800_000,
    currency: 'USD',
    status,
    action: null,
    history: [step('offer', 'buyer', madeAt), ...moves],
    messageCount: 0,
    lastActivityAt: madeAt,
    version: 1 + moves.length,
    createdAt: madeAt,
    updatedAt: moves.at(-1).at,
  });

  const upgraded = await system.withDatabase(`test_${unique()}`, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, 2));
    await db
      .collection('offers')
      .insertMany([
        released(
          'closed',
          step('accept', 'business', later(600)),
          step('close', 'business', later(900)),
        ),
        released('rejected', step('deleted', 'business', later(60))),
      ]);
    await migrate(db, MIGRATIONS);
    // A crash may come between a migration and its record.
    await MIGRATIONS[4].up(db);

    for (const name of ['leads', 'alerts', 'outbox']) {
      expect(await db.collection(name).countDocuments()).toBe(0);
    }
    expect(await db.collection('visits').indexes()).toContainEqual(
      expect.objectContaining({ key: { until: 1 }, expireAfterSeconds: 0 }),
    );
    return db.collection('offers').find().toArray();
  });
  await system.withDatabase('offers-chat', (db) => db.collection('offers').insertMany(upgraded));

  expect((await ok(dealer.get('/api/v1/reports'))).totals).toMatchObject({
    offers: 2,
    answered: 1,
    // The other ended with its car, so nobody is waiting.
    unanswered: 0,
    medianReplySeconds: 600,
    revenue: [{ amount: 18_000, currency: 'USD' }],
    percentOfAsking: 90,
  });
});

test('what still counts against a limit is carried over to the rate limiter', async () => {
  const now = Date.now();
  const inSeconds = (seconds) => new Date(now + seconds * 1000);
  const message = (sequence, senderType, seconds) => ({
    offerId: 'o',
    sequence,
    senderType,
    senderId: 'b',
    sentAt: inSeconds(seconds),
  });

  await system.withDatabase(`test_${unique()}`, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, 8));
    await db.collection('offerAllowances').insertMany([
      { _id: 'b', usedAt: [inSeconds(-4000), inSeconds(-600)] },
      { _id: 'idle', usedAt: [inSeconds(-4000)] },
    ]);
    await db.collection('leads').insertMany([
      { businessId: 'd', byHandAt: [inSeconds(-4000), inSeconds(-100)] },
      { businessId: 'd', byHandAt: [inSeconds(-100)] },
      { businessId: 'd', byHandAt: [] },
    ]);
    await db
      .collection('messages')
      .insertMany([message(1, 'buyer', -90), message(2, 'business', 0), message(3, 'buyer', 0)]);
    await migrate(db, MIGRATIONS);
    // A crash may come between a migration and its record.
    await MIGRATIONS[8].up(db);

    const limit = (_id, ...uses) => ({ _id, uses, expiresAt: uses[0] });
    expect(await db.collection('rateLimits').find().sort({ _id: 1 }).toArray()).toEqual([
      limit('buyer:b:messages', inSeconds(60)),
      limit('buyer:b:offers', inSeconds(3000)),
      limit('dealership:d:leads', inSeconds(3500), inSeconds(3500)),
    ]);
    expect(await db.listCollections({ name: 'offerAllowances' }).toArray()).toEqual([]);
    await db.dropDatabase();
  });
});
