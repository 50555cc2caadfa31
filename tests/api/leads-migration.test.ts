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
