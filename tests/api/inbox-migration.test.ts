import { log } from '@forecourt/platform/core';
import { migrate } from '../../packages/platform/src/database/migrations';
import { BY_PRIORITY } from '../../services/offers-chat/src/inbox/inbox.inputs';
import { MIGRATIONS } from '../../services/offers-chat/src/migrations';
import { ok } from '../support/client';
import { numbersTo } from '../support/feed-server';
import { inboxOf, itemOf } from '../support/inbox';
import { daysAgo } from '../support/inventory';
import { unique } from '../support/marketplace';
import { market, system } from '../support/shared';

log.level = 'silent';

const newId = () => unique() + unique();

/** An offer as it was stored before there were read marks, and who wrote each of its messages. */
function released({ dealer, buyer }, status, age, senders = []) {
  const createdAt = daysAgo(age);
  const owned = { businessId: dealer.id };
  const offer = {
    _id: newId(),
    ...owned,
    vehicleId: newId(),
    ticket: 1,
    buyerId: buyer.id,
    buyer: { fullName: 'Test Buyer', email: buyer.email, phoneNumber: null },
    vehicle: { title: 'Old timer', priceCents: 900_000, photo: null },
    dealershipName: 'Test Motors',
    amountCents: 800_000,
    currency: 'USD',
    status,
    action: status === 'active' ? 'business' : null,
    history: [
      { move: 'offer', by: 'buyer', actorId: buyer.id, amountCents: 800_000, at: createdAt },
    ],
    messageCount: senders.length,
    lastActivityAt: createdAt,
    version: 1,
    createdAt,
    updatedAt: createdAt,
  };
  const messages = senders.map((senderType, index) => ({
    _id: newId(),
    ...owned,
    offerId: offer._id,
    sequence: index + 1,
    senderType,
    senderId: newId(),
    body: `Message ${index + 1}`,
    clientId: null,
    sentAt: createdAt,
  }));
  return { offer, messages };
}

async function upgraded(conversations, use) {
  await system.withDatabase(`test_${unique()}`, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, 2));
    await db.collection('offers').insertMany(conversations.map(({ offer }) => offer));
    await db.collection('messages').insertMany(conversations.flatMap(({ messages }) => messages));
    await migrate(db, MIGRATIONS);
    // As after a crash between the work and its record.
    await MIGRATIONS[3].up(db);
    await use(db);
    await db.dropDatabase();
  });
}

test('earlier offers take their place in the inbox, and their conversations go on', async () => {
  const parties = { dealer: await market.dealer(), buyer: await market.buyer() };
  const conversations = [
    released(parties, 'active', 9),
    released(parties, 'accepted', 8, ['buyer', 'business', 'buyer', 'buyer']),
    released(parties, 'accepted', 3, ['buyer', 'business']),
    released(parties, 'rejected', 4, ['buyer']),
  ];
  await upgraded(conversations, async (db) => {
    for (const name of ['offers', 'messages']) {
      const records = await db.collection(name).find().toArray();
      await system.withDatabase('offers-chat', (live) => live.collection(name).insertMany(records));
    }
  });

  const items = await inboxOf(parties.dealer);
  expect(items.map(({ id }) => id)).toEqual(conversations.map(({ offer }) => offer._id));
  expect(items).toMatchObject([
    { unreadCount: 0, lastMessage: null, waitingSince: items[0].createdAt },
    { unreadCount: 2, lastMessage: { preview: 'Message 4' }, needsReply: true },
    { unreadCount: 0, lastSeen: { business: 2, buyer: 1 }, waitingSince: null },
    { unreadCount: 0, waitingSince: null },
  ]);
  const { totals } = await ok(parties.dealer.get('/api/v1/reports'));
  expect(totals).toMatchObject({ answered: 2, unanswered: 1 });

  expect((await ok(parties.dealer.say(items[1], 'Sorry for the wait'))).message.sequence).toBe(5);
  expect(await itemOf(parties.dealer, items[1])).toMatchObject({
    unreadCount: 0,
    waitingSince: null,
  });
});

test("every offer is migrated, and a page of a group's inbox reads only its own", async () => {
  const groups = numbersTo(3).map(() => ({ dealer: { id: newId() }, buyer: { id: newId() } }));
  const conversations = numbersTo(450).map((n) => released(groups[n % 3], 'closed', n, ['buyer']));

  await upgraded(conversations, async (db) => {
    const offers = db.collection('offers');
    expect(await offers.countDocuments({ 'inbox.lastSeen.business': 1 })).toBe(450);
    const { executionStats } = await offers
      .find({ businessId: { $in: groups.map(({ dealer }) => dealer.id) } })
      .sort(BY_PRIORITY)
      .limit(20)
      .explain('executionStats');
    expect(executionStats.totalDocsExamined).toBeLessThan(30);
  });
});
