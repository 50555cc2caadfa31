import { log } from '@forecourt/platform/core';
import { hash } from '@node-rs/argon2';
import { ObjectId } from 'mongodb';
import { migrate } from '../../packages/platform/src/database/migrations';
import { MIGRATIONS } from '../../services/auth/src/migrations';
import { ok } from '../support/client';
import { PASSWORD, unique, uniqueEmail } from '../support/marketplace';
import { market, system } from '../support/shared';

log.level = 'silent';

const RELEASED_MIGRATIONS = 6;

/** An account as version 1 of the database stored it. */
async function accountAtVersion1() {
  const [personId, businessId, membershipId] = [1, 2, 3].map(() => new ObjectId().toHexString());
  const createdAt = new Date();
  return {
    people: {
      _id: personId,
      email: uniqueEmail(),
      fullName: 'Early Dealer',
      passwordHash: await hash(PASSWORD),
      createdAt,
    },
    memberships: { _id: membershipId, personId, businessId, role: 'owner', createdAt },
    dealerships: {
      _id: businessId,
      groupId: null,
      registeredBy: personId,
      name: 'Early Motors',
      address: '1 Test Road',
      phoneNumber: '+17025550100',
      crmEmail: uniqueEmail(),
      contactEmail: null,
      accountType: 'individual',
      verificationStatus: 'approved',
      reason: null,
      isBypass: true,
      subscription: { status: 'pending', version: 0 },
      feed: { isSyncOn: false, maskedUrl: '', version: 0 },
      version: 2,
      createdAt,
    },
  };
}

test('an account from version 1 is kept whole, logs in and builds a team', async () => {
  const stored = Object.entries(await accountAtVersion1());
  const migrated = await system.withDatabase(`test_${unique()}`, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, 1));
    for (const [name, record] of stored) await db.collection(name).insertOne(record);
    await migrate(db, MIGRATIONS);
    // As after a crash between the work and its record.
    await MIGRATIONS[1].up(db);
    return Promise.all(stored.map(async ([name]) => [name, await db.collection(name).findOne()]));
  });
  expect(migrated).toMatchObject(stored);

  await system.withDatabase('auth', async (db) => {
    for (const [name, record] of migrated) await db.collection(name).insertOne(record);
  });
  const owner = await market.logIn(Object.fromEntries(migrated).people.email);
  expect(owner.user).toMatchObject({
    dealershipName: 'Early Motors',
    licenceNumber: null,
    location: null,
    profilePicture: { avatar: { url: '' } },
  });
  expect((await market.member(owner, 'sales')).id).toBe(owner.id);
  expect(
    await ok(owner.post('/api/v1/account/two-step/setup', { password: PASSWORD })),
  ).toMatchObject({ needsEmailCode: true });
});

test("the release's live counts go on counting, and those under a key that nothing reads are dropped", async () => {
  const [live, expired] = [new Date(Date.now() + 600_000), new Date(Date.now() - 1000)];
  await system.withDatabase(`test_${unique()}`, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, RELEASED_MIGRATIONS));
    await db.collection('tallies').insertMany([
      { _id: 'invitations:a', count: 3, expiresAt: live },
      { _id: 'wrong-otp:b', count: 5_000_000, expiresAt: live },
      { _id: 'password-changes:c', count: 2, expiresAt: expired },
      { _id: 'codes-sent:sign-in:buyer@example.test', count: 1, expiresAt: live },
    ]);
    await migrate(db, MIGRATIONS);
    // As after a crash between the work and its record.
    await MIGRATIONS.find(({ summary }) => summary.startsWith('rate limits')).up(db);

    expect(await db.collection('rateLimits').find().sort({ _id: 1 }).toArray()).toEqual([
      { _id: 'invitations:a', uses: [live, live, live], expiresAt: live },
      { _id: 'wrong-otp:b', uses: Array(100).fill(live), expiresAt: live },
    ]);
    expect(await db.listCollections({ name: 'tallies' }).toArray()).toEqual([]);
  });
});
