import { LIMITS } from '@forecourt/contracts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo } from '../support/feed-server';
import { ask, inboxOf, itemOf, markSeen, personIdOf, triage } from '../support/inbox';
import { unique } from '../support/marketplace';
import { market, system } from '../support/shared';
import { closeSockets, connectSocket } from '../support/socket';

afterEach(closeSockets);

const ids = (records) => records.map(({ id }) => id);
const summaryOf = (dealer) => ok(dealer.get('/api/v1/inbox/summary'));

test('lists what waits for us first, with the best offer, and filters', async () => {
  const dealer = await market.dealer();
  const [ann, bob, cy, di] = await Promise.all(
    ['Ann (Annie)', 'Bob', 'Cy', 'Di'].map((fullName) => market.buyer({ fullName })),
  );
  const [car, van] = [await dealer.addCar(), await dealer.addCar({ title: 'Transit van' })];
  const oldest = await ok(ann.offer(car, 15_000));
  const countered = await ok(bob.offer(car, 17_000));
  const rejected = await ok(cy.offer(car, 18_000));
  const enquiry = await ask(di, van, 'Any rust?');
  await ok(dealer.decide(rejected, 'rejected'));
  await ok(dealer.decide(countered, 'countered', { amount: 19_500 }));
  await ok(ann.say(oldest, 'Any news?'));

  const items = await inboxOf(dealer);
  expect(ids(items)).toEqual(ids([oldest, enquiry, countered, rejected]));
  expect(items).toMatchObject([
    {
      unreadCount: 1,
      waitingSince: oldest.createdAt,
      bestAmount: 17_000,
      expiresAt: expect.any(String),
    },
    { unreadCount: 1, amount: null, bestAmount: null, lastMessage: { preview: 'Any rust?' } },
    { amount: 19_500, bestAmount: 17_000, vehicle: { askingPrice: 20_000 }, waitingSince: null },
    { status: 'rejected', waitingSince: null },
  ]);
  expect((await summaryOf(dealer)).waiting).toBe(2);

  for (const [filter, expected] of [
    [{ waiting: true }, [oldest, enquiry]],
    [{ waiting: false }, [countered, rejected]],
    [{ status: 'enquiry' }, [enquiry]],
    [{ q: 'TRANSIT' }, [enquiry]],
    [{ q: '(ann' }, [oldest]],
    [{ q: bob.email }, [countered]],
    [{ q: '.*' }, []],
  ]) {
    expect([filter, ids(await inboxOf(dealer, filter))]).toEqual([filter, ids(expected)]);
  }
  const page = await dealer.get('/api/v1/inbox', { range: [1, 2], sort: ['priority', 'ASC'] });
  expect(ids(page.data)).toEqual(ids([countered, enquiry]));
  expect(page.headers.get('content-range')).toBe('items 1-2/4');
});

test('a question waits until it is answered or let go, and after the end only until it is read', async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const enquiry = await ask(buyer, await dealer.addCar(), 'Any rust?');
  const waitsAfter = async (step) => {
    await ok(step);
    return (await itemOf(dealer, enquiry)).waitingSince !== null;
  };

  expect(await waitsAfter(markSeen(dealer, enquiry))).toBe(true);
  expect(await waitsAfter(dealer.say(enquiry, 'None'))).toBe(false);
  expect(await waitsAfter(buyer.say(enquiry, 'Thanks'))).toBe(true);
  await ok(markSeen(dealer, enquiry));
  expect(await waitsAfter(triage(dealer, enquiry, { needsReply: false }))).toBe(false);

  await ok(buyer.post(`/api/v1/buyer/offers/${enquiry.id}/actions`, { action: 'withdraw' }));
  expect(await waitsAfter(buyer.say(enquiry, 'Bought elsewhere'))).toBe(true);
  expect(await waitsAfter(markSeen(dealer, enquiry))).toBe(false);
});

test("a buyer's acceptance waits for the dealership's next step", async () => {
  const { dealer, buyer, offer } = await market.negotiation();
  await ok(dealer.decide(offer, 'countered', { amount: 19_000 }));
  await ok(buyer.post(`/api/v1/buyer/offers/${offer.id}/actions`, { action: 'accept' }));
  expect(await inboxOf(dealer, { waiting: true })).toMatchObject([{ bestAmount: 19_000 }]);
  await ok(dealer.close(offer));
  expect(await inboxOf(dealer, { waiting: true })).toEqual([]);
});

test('an offer is assigned to someone who handles offers, and comes back when they leave', async () => {
  const { dealer, buyer, offer } = await market.negotiation();
  const sam = await market.member(dealer, 'sales', { fullName: 'Sam Seller' });
  await market.member(dealer, 'inventory');
  const [samId, strangerId] = [await personIdOf(sam), await personIdOf(await market.dealer())];
  const { members } = await ok(dealer.get('/api/v1/inbox/assignees'));
  expect(members.map(({ fullName }) => fullName)).toEqual(['Test Dealer', 'Sam Seller']);

  expect((await triage(dealer, offer, { assigneeId: strangerId })).status).toBe(400);
  const { assignee } = await ok(triage(dealer, offer, { assigneeId: samId }));
  expect(assignee).toEqual({ id: samId, fullName: 'Sam Seller' });
  expect(ids(await inboxOf(sam, { assignment: 'mine' }))).toEqual([offer.id]);
  expect(await inboxOf(dealer, { assignment: 'mine' })).toEqual([]);
  expect(await inboxOf(dealer, { assignment: 'unassigned' })).toEqual([]);
  await eventually(async () =>
    expect((await dealer.activity())[0]).toMatchObject({
      action: 'offer.assigned',
      detail: 'To Sam Seller.',
    }),
  );

  const delegate = await market.delegate(dealer);
  const outsiders = [await ok(buyer.get('/api/v1/buyer/offers')), await inboxOf(delegate)];
  expect(outsiders.map(ids)).toEqual([[offer.id], [offer.id]]);
  expect(JSON.stringify(outsiders)).not.toMatch(new RegExp(`${samId}|Sam Seller`));

  await ok(triage(dealer, offer, { assigneeId: null }));
  expect(await inboxOf(sam, { assignment: 'mine' })).toEqual([]);
  await ok(triage(sam, offer, { assigneeId: samId }));
  await ok(dealer.delete(`/api/v1/members/${(await dealer.membershipOf(sam)).id}`));
  expect(await inboxOf(dealer, { assignment: 'unassigned' })).toMatchObject([
    { id: offer.id, assignee: null },
  ]);
});

test("covers a group's dealerships where the person has a role, and no more for a key", async () => {
  const main = await market.dealer({ accountType: 'corporate' });
  const branch = await main.addDealership();
  await market.review(branch, { verificationStatus: 'approved' });
  const owner = await branch.switchTo(main);
  const [buyer, clerk] = await Promise.all([market.buyer(), market.member(owner, 'sales')]);
  const cars = [await owner.addCar(), await owner.addCar(), await branch.addCar()];
  const heard = [await connectSocket(owner), await connectSocket(clerk)];
  const far = await ok(buyer.offer(cars[2]));
  const near = [await ok(buyer.offer(cars[0])), await ok(buyer.offer(cars[1]))];

  expect(ids(await inboxOf(owner))).toEqual(ids([far, ...near]));
  expect(ids(await inboxOf(owner, { businessId: branch.id }))).toEqual([far.id]);
  expect(await summaryOf(owner)).toMatchObject({
    waiting: 3,
    dealerships: expect.arrayContaining([
      { id: branch.id, name: branch.user.dealershipName, waiting: 1 },
    ]),
  });
  await eventually(() => {
    const told = heard.map(({ inboxes }) => inboxes.map(({ businessId }) => businessId));
    expect(told).toEqual([
      [branch.id, main.id, main.id],
      [main.id, main.id],
    ]);
  });
  expect(heard[0].offers.map(({ _id }) => _id)).toEqual(ids(near));

  expect((await triage(owner, far, { assigneeId: await personIdOf(clerk) })).status).toBe(400);
  await ok(triage(owner, far, { assigneeId: await personIdOf(owner) }));
  expect(ids(await inboxOf(owner, { assignment: 'unassigned' }))).toEqual(ids(near));

  const key = await market.delegate(owner);
  const carKey = await market.delegate(owner, { vehicleId: cars[1].id });
  for (const [reader, expected] of [
    [clerk, near],
    [key, near],
    [carKey, [near[1]]],
  ]) {
    expect(ids(await inboxOf(reader))).toEqual(ids(expected));
    expect((await summaryOf(reader)).waiting).toBe(expected.length);
    expect(await inboxOf(reader, { businessId: branch.id })).toEqual([]);
    expect((await reader.get(`/api/v1/inbox/${far.id}`)).status).toBe(404);
  }
  expect(await inboxOf(carKey, { vehicleId: cars[0].id })).toEqual([]);
  expect((await triage(clerk, far, { assigneeId: null })).status).toBe(404);
});

describe('saved replies', () => {
  const ROUTE = '/api/v1/saved-replies';

  test('are shared by the team, in order of name, and a key may only use them', async () => {
    const dealer = await market.dealer();
    const colleague = await market.member(dealer, 'sales');
    const visit = await ok(dealer.post(ROUTE, { title: 'Visit', body: 'Come by, {name}.' }));
    const hours = await ok(colleague.post(ROUTE, { title: 'hours', body: 'Until 7.' }));

    expect((await dealer.post(ROUTE, { title: 'VISIT', body: 'Again' })).status).toBe(409);
    expect((await dealer.put(`${ROUTE}/${hours.id}`, { title: 'visit' })).status).toBe(409);
    expect((await dealer.put(`${ROUTE}/${hours.id}`, { body: ' ' })).status).toBe(400);
    await ok(dealer.put(`${ROUTE}/${hours.id}`, { body: 'Until 8.' }));

    const carKey = await market.delegate(dealer, { vehicleId: (await dealer.addCar()).id });
    expect(await ok(carKey.get(ROUTE))).toEqual([{ ...hours, body: 'Until 8.' }, visit]);
    expect((await carKey.delete(`${ROUTE}/${visit.id}`)).status).toBe(403);
    await ok(colleague.delete(`${ROUTE}/${visit.id}`));
    expect(ids(await ok(dealer.get(ROUTE)))).toEqual([hours.id]);
  });

  test('are limited in number', async () => {
    const dealer = await market.dealer();
    const replies = numbersTo(LIMITS.chat.savedReplies - 1).map((n) => ({
      _id: unique() + unique(),
      businessId: dealer.id,
      title: `No. ${n}`,
      titleKey: `no. ${n}`,
      body: 'Hello',
    }));
    await system.withDatabase('offers-chat', (db) =>
      db.collection('savedReplies').insertMany(replies),
    );
    await ok(dealer.post(ROUTE, { title: 'The last', body: 'Hello' }));
    expect((await dealer.post(ROUTE, { title: 'Too many', body: 'Hello' })).status).toBe(413);
  });
});
