import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { feedOf, startFeedServer } from '../support/feed-server';
import { market, system } from '../support/shared';

const inBrief = ({ action, actor, delegateKey }) => [
  action,
  actor.name,
  delegateKey?.label ?? null,
];
const untilLogged = (owner, filter, expected) =>
  eventually(async () =>
    expect((await owner.activity(filter)).map(inBrief).reverse()).toEqual(expected),
  );

test('every service reports who did what, and under which key', async () => {
  const owner = await market.dealer({ fullName: 'The Owner' });
  const [colleague, buyer] = [
    await market.member(owner, 'inventory', { fullName: 'The Clerk' }),
    await market.buyer({ fullName: 'The Buyer' }),
  ];
  const car = await colleague.addCar({ title: 'A car for the log' });
  const offer = await ok(buyer.offer(car));
  const delegate = await market.delegate(owner, { label: 'The key' });
  await ok(delegate.say(offer, 'A private word'));
  await ok(delegate.decide(offer, 'accepted'));
  await ok(owner.close(offer));
  await system.internalCall('subscriptions', '/calls/setSubscriptionStatus', {
    businessId: owner.id,
    status: 'active',
  });

  await untilLogged(owner, {}, [
    ['dealership.registered', 'The Owner', null],
    ['person.logged_in', 'The Owner', null],
    ['dealership.reviewed', 'The marketplace operator', null],
    ['invitation.sent', 'The Owner', null],
    ['member.joined', 'The Clerk', null],
    ['person.logged_in', 'The Clerk', null],
    ['vehicle.created', 'The Clerk', null],
    ['offer.made', 'The Buyer', null],
    ['key.issued', 'The Owner', null],
    ['key.opened', 'The Owner', 'The key'],
    ['offer.messaged', 'The Owner', 'The key'],
    ['offer.accepted', 'The Owner', 'The key'],
    ['offer.closed', 'The Owner', null],
    ['dealership.subscription_changed', 'Forecourt', null],
  ]);
  expect(await owner.activity({ recordId: car.id })).toMatchObject([
    {
      record: { kind: 'vehicle', label: 'A car for the log' },
      dealershipName: owner.user.dealershipName,
    },
  ]);
  expect(await owner.activity({ keyId: delegate.key.id, recordKind: 'offer' })).toHaveLength(2);
  expect(JSON.stringify(await owner.activity())).not.toContain('A private word');

  await ok(owner.delete(`/api/v1/members/${(await owner.membershipOf(colleague)).id}`));
  await untilLogged(owner, { action: 'vehicle.created' }, [['vehicle.created', 'The Clerk', null]]);
});

test("a change of the feed is logged without the feed's address", async () => {
  const [owner, feed] = [await market.dealer(), await startFeedServer()];
  const url = feed.serve(feedOf({ number: 1 }));
  await owner.sync(url).finally(() => feed.close());
  await untilLogged(owner, { recordKind: 'feed' }, [['feed.configured', 'Test Dealer', null]]);
  expect(JSON.stringify(await owner.activity())).not.toContain(new URL(url).pathname);
});

test('a refused change leaves no entry, and an entry that comes twice is kept once', async () => {
  const owner = await market.dealer();
  const { id } = await owner.addCar({ VIN: 'DEM0CARS7MF001008' });
  expect((await owner.createCar({ VIN: 'DEM0CARS7MF001008' })).status).toBe(409);
  await untilLogged(owner, { recordKind: 'vehicle' }, [['vehicle.created', 'Test Dealer', null]]);

  const [kept] = await owner.activity({ recordId: id });
  const again = {
    ...kept,
    actor: { ...kept.actor, keyId: null },
    recordId: id,
    recordLabel: 'Rewritten',
  };
  expect((await system.internalCall('auth', '/events/audit', [again], 'vehicles')).status).toBe(
    200,
  );
  expect(await owner.activity({ recordKind: 'vehicle' })).toEqual([kept]);
});

test('an owner sees their own dealership only, and the operator sees all', async () => {
  const first = await market.dealer({ accountType: 'corporate' });
  const second = await first.addDealership();
  const whose = (events) => [...new Set(events.map(({ businessId }) => businessId))].sort();
  expect(whose(await first.activity())).toEqual([first.id]);
  expect(
    (await first.get('/api/v1/audit-events', { filter: { businessId: second.id } })).status,
  ).toBe(400);

  const operator = await market.operator();
  const all = (filter) => ok(operator.get('/api/v1/operator/audit-events', { filter }));
  const [{ actor }] = await second.activity();
  expect(whose(await all({ actorId: actor.id }))).toEqual([first.id, second.id]);
  expect(whose(await all({ businessId: second.id }))).toEqual([second.id]);
  expect(await all({ businessId: first.id, action: 'dealership.reviewed' })).toMatchObject([
    { actor: { name: 'operator@demo.test' } },
  ]);
  expect(await second.activity({ action: 'person.switched_in' })).toHaveLength(1);
  expect(whose(await all({ action: 'operator.created' }))).toEqual([null]);
});
