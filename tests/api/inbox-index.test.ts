import { log, migrate } from '@forecourt/platform';
import { BY_PRIORITY } from '../../services/offers-chat/src/inbox/inbox.inputs';
import { MIGRATIONS } from '../../services/offers-chat/src/migrations';
import { numbersTo } from '../support/feed-server';
import { daysAgo } from '../support/inventory';
import { unique } from '../support/marketplace';
import { system } from '../support/shared';

log.level = 'silent';

test("a page of a group's inbox reads only its own offers", () =>
  system.withDatabase(`test_${unique()}`, async (db) => {
    const group = ['a', 'b', 'c'];
    await migrate(db, MIGRATIONS);
    const offers = db.collection('offers');
    await offers.insertMany(
      numbersTo(450).map((n) => ({
        businessId: group[n % 3],
        lastActivityAt: daysAgo(n),
        inbox: { isWaiting: false, waitingSince: null },
      })),
    );

    const { executionStats } = await offers
      .find({ businessId: { $in: group } })
      .sort(BY_PRIORITY)
      .limit(20)
      .explain('executionStats');
    expect(executionStats.nReturned).toBe(20);
    expect(executionStats.totalDocsExamined).toBeLessThan(30);
    await db.dropDatabase();
  }));
