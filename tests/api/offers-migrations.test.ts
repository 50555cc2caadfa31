import { log } from '@forecourt/platform/core';
import { migrate } from '../../packages/platform/src/database/migrations';
import { MIGRATIONS } from '../../services/offers-chat/src/migrations';
import { unique } from '../support/marketplace';
import { system } from '../support/shared';

log.level = 'silent';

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
    await migrate(db, MIGRATIONS.slice(0, 1));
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
    await MIGRATIONS.find(({ summary }) => summary === 'one rate limiter').up(db);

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
