// What an offer says of its car and its people, as they change after it was made.
import { letMinutesPass } from '../support/alerts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { itemOf, personIdOf, triage } from '../support/inbox';
import { actionsOn, setOnCar, untilCar } from '../support/inventory';
import {
  act,
  cancel,
  counter,
  inHours,
  invite,
  outcomeOf,
  read,
  setOnOffer,
  stepsOf,
} from '../support/negotiation';
import { market, system } from '../support/shared';

const readAsBuyer = (buyer, { id }) => ok(buyer.get(`/api/v1/buyer/offers/${id}`));

const untilVehicle = (reading, expected) =>
  eventually(async () => expect((await reading()).vehicle).toMatchObject(expected));

async function acceptedOverRival() {
  const [deal, rival] = await Promise.all([market.negotiation(), market.buyer()]);
  const outbid = await ok(rival.offer(deal.car, 17_000));
  await ok(deal.dealer.decide(deal.offer, 'accepted'));
  return { ...deal, rival, outbid, ...actionsOn(deal.dealer, deal.car) };
}

test.each([
  ['blocked', { verificationStatus: 'blocked', reason: 'Complaints.' }],
  ['unpaid', { isBypass: false }],
])('a counter from a dealership that is %s is on hold until it is back', async (_, decision) => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  await ok(counter(dealer, offer, 19_000));
  await market.review(dealer, decision);
  await eventually(
    async () => (await market.visitor.get(`/api/v1/listings/${car.id}`)).status === 404,
  );

  for (const [move, terms] of [['accept'], ['counter', { amount: 18_500 }]]) {
    expect((await act(buyer, offer, move, terms)).error).toMatchObject({
      code: 'vehicle_unavailable',
      message: expect.stringContaining('not trading'),
    });
  }
  await eventually(async () =>
    expect(await readAsBuyer(buyer, offer)).toMatchObject({ status: 'active', suspended: true }),
  );

  await market.review(dealer, { verificationStatus: 'approved', isBypass: true });
  await untilVehicle(() => readAsBuyer(buyer, offer), { availability: 'available' });
  expect((await ok(act(buyer, offer, 'accept'))).status).toBe('accepted');
});

test('nobody is invited to a hidden car, and an invitation knows when its car is sold', async () => {
  const { dealer, car, offer, rival, outbid, setStatus, sell } = await acceptedOverRival();
  await ok(setStatus(0));
  await ok(cancel(dealer, offer, { inviteBack: true }));
  expect(stepsOf(await read(dealer, outbid)).at(-1)).toBe('system outbid');
  expect((await invite(dealer, outbid)).error.message).toContain('Buyers cannot see this car');

  await ok(setStatus(1));
  await ok(invite(dealer, outbid));
  await untilVehicle(() => readAsBuyer(rival, outbid), { availability: 'available' });
  await untilCar(dealer, car, { sellingStatus: 'available' });
  await ok(sell());
  await untilVehicle(() => readAsBuyer(rival, outbid), { availability: 'sold' });
});

test('nobody is invited to a car that its feed has dropped', async () => {
  const { dealer, car, offer, outbid } = await acceptedOverRival();
  await setOnCar(system, car, { leftFeedAt: new Date() });
  await ok(cancel(dealer, offer, { inviteBack: true }));
  expect(stepsOf(await read(dealer, outbid)).at(-1)).toBe('system outbid');
  expect((await invite(dealer, outbid)).error.message).toContain('missing from your latest');
});

test('a buyer is not reminded of a counter that they cannot answer', async () => {
  const [open, onHold] = await Promise.all([market.negotiation(), market.negotiation()]);
  for (const { dealer, offer } of [open, onHold]) await ok(counter(dealer, offer, 19_000));
  await market.review(onHold.dealer, { isBypass: false });
  await untilVehicle(() => readAsBuyer(onHold.buyer, onHold.offer), { availability: 'hidden' });

  const reminders = [];
  for (const { buyer, offer } of [open, onHold]) {
    await setOnOffer(system, offer, { expiresAt: inHours(1) });
    await system.withDatabase('offers-chat', (db) =>
      eventually(async () => (await db.collection('offers').findOne({ _id: offer.id })).reminded),
    );
    await letMinutesPass(system, buyer, 0);
    const mails = await market.mailTo(buyer.email);
    reminders.push(mails.filter(({ text }) => text.includes('waiting for your answer')).length);
  }
  expect(reminders).toEqual([1, 0]);
});

test('both sides and the inbox see a price cut, but no buyer sees the price of a hidden car', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const { update, setStatus } = actionsOn(dealer, car);
  await ok(update({ priceRange: { min: 18_500 } }));
  for (const reading of [
    () => read(dealer, offer),
    () => itemOf(dealer, offer),
    () => readAsBuyer(buyer, offer),
    async () => (await ok(buyer.get('/api/v1/buyer/offers')))[0],
  ])
    await untilVehicle(reading, { askingPrice: 18_500, firstAskingPrice: 20_000 });

  await ok(setStatus(0));
  await ok(update({ priceRange: { min: 12_000 } }));
  await untilVehicle(() => readAsBuyer(buyer, offer), {
    askingPrice: 20_000,
    availability: 'hidden',
  });
});

test("a step is its maker's own, has a name for colleagues, and none for a buyer or a key", async () => {
  const { dealer, buyer, offer } = await market.negotiation();
  const [sam, delegate] = await Promise.all([
    market.member(dealer, 'sales', { fullName: 'Sam Seller' }),
    market.delegate(dealer),
  ]);
  for (const [index, mover] of [dealer, sam, delegate].entries()) {
    await ok(counter(mover, offer, 19_900 - index));
    await ok(act(buyer, offer, 'counter', { amount: 18_100 + index }));
  }
  const moversIn = ({ history }) =>
    history
      .filter(({ by }) => by === 'business')
      .map(({ isMine, personName }) => (isMine ? 'me' : (personName ?? null)));

  await eventually(async () => {
    expect(moversIn(await read(dealer, offer))).toEqual(['me', 'Sam Seller', null]);
    expect(moversIn(await read(sam, offer))).toEqual(['Test Dealer', 'me', null]);
  });
  expect(moversIn(await read(delegate, offer))).toEqual([null, null, 'me']);
  expect(moversIn(await readAsBuyer(buyer, offer))).toEqual([null, null, null]);
});

test("only a manager reassigns a colleague's agreed deal or a closed sale", async () => {
  const { dealer, offer } = await market.negotiation();
  const [sam, tia] = [await market.member(dealer, 'sales'), await market.member(dealer, 'sales')];
  const [samId, tiaId] = await Promise.all([sam, tia].map(personIdOf));
  await ok(triage(tia, offer, { assigneeId: samId }));
  await ok(sam.decide(offer, 'accepted'));
  expect(await outcomeOf(triage(tia, offer, { assigneeId: tiaId }))).toBe('403 forbidden');
  expect((await itemOf(sam, offer)).canAssign).toBe(true);

  await ok(sam.close(offer));
  for (const assigneeId of [tiaId, null])
    expect(await outcomeOf(triage(tia, offer, { assigneeId }))).toBe('403 forbidden');
  expect(await ok(triage(tia, offer, { assigneeId: samId, needsReply: false }))).toMatchObject({
    canAssign: false,
  });
  expect(await ok(triage(dealer, offer, { assigneeId: tiaId }))).toMatchObject({
    assignee: { id: tiaId },
    canAssign: true,
  });
});

test('a deal with no assignee belongs to whoever agreed it', async () => {
  const { dealer, offer } = await market.negotiation();
  const [sam, tia] = [await market.member(dealer, 'sales'), await market.member(dealer, 'sales')];
  await ok(sam.decide(offer, 'accepted'));
  const take = async (person) =>
    outcomeOf(triage(person, offer, { assigneeId: await personIdOf(person) }));
  expect([await take(tia), await take(sam)]).toEqual(['403 forbidden', 200]);
});

test('an assignee is mailed about new work, unless they took it themselves', async () => {
  const { dealer, car, offer } = await market.negotiation();
  const sam = await market.member(dealer, 'sales');
  const toldOfWork = async ({ email }) => {
    await letMinutesPass(system, dealer, 1);
    return (await market.mailTo(email)).filter(({ text }) => text.includes('has assigned'));
  };
  await ok(triage(dealer, offer, { assigneeId: await personIdOf(dealer) }));
  expect(await toldOfWork(dealer)).toEqual([]);

  await ok(triage(dealer, offer, { assigneeId: await personIdOf(sam) }));
  expect(await toldOfWork(sam)).toMatchObject([
    { subject: `Assigned to you: ${car.title}`, text: expect.stringContaining(offer.id) },
  ]);
  expect(await toldOfWork(dealer)).toEqual([]);
});
