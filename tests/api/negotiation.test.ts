// Turns, expiry, enquiries and suspension: what happens before a deal is agreed.
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { testVin } from '../support/feed-server';
import { actionsOn, statusOf, twoDealerships, untilCar, untilOffer } from '../support/inventory';
import {
  act,
  ask,
  counter,
  inHours,
  outcomeOf,
  read,
  setOnOffer,
  stepsOf,
} from '../support/negotiation';
import { market, system } from '../support/shared';
import { closeSockets, connectSocket } from '../support/socket';

afterEach(closeSockets);

const specOffers = async (dealer, car) =>
  (await ok(dealer.get(`/offer/offer/get-offers-by-vehicle/${car.id}`))).offers;

test('turns alternate, each figure voids the last, and the buyer can accept', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const rivalBuyer = await market.buyer();
  const rival = await ok(rivalBuyer.offer(car));
  const heard = await connectSocket(buyer);
  expect(Date.parse(offer.expiresAt) - Date.parse(offer.createdAt)).toBe(48 * 3_600_000);
  expect(await outcomeOf(act(buyer, offer, 'accept'))).toBe('409 not_your_turn');

  const first = await ok(counter(dealer, offer, 19_500));
  expect(first).toMatchObject({ status: 'actve', action: 'buyer', amount: 19_500 });
  for (const status of ['accepted', 'rejected', 'countered'])
    expect(await outcomeOf(dealer.decide(offer, status, { amount: 19_500 }))).toBe(
      '409 not_your_turn',
    );
  await eventually(() => expect(heard.offers).toMatchObject([{ amount: 19_500, action: 'buyer' }]));
  const mail = await market.mailAbout(buyer.email, /^Counter-offer/);
  expect(mail.text).toContain('$19,500');
  expect(mail.text).toContain(`${market.url}/shop/offers/${offer.id}`);

  await ok(act(buyer, offer, 'counter', { amount: 18_500 }));
  expect(await outcomeOf(dealer.decide(offer, 'accepted', { version: 1 }))).toBe(
    '409 offer_changed',
  );
  const { version } = await ok(counter(dealer, offer, 19_000));
  for (const seen of [{ version: first.version }, { amount: 19_500 }])
    expect(await outcomeOf(act(buyer, offer, 'accept', seen))).toBe('409 offer_changed');

  const accepted = await ok(act(buyer, offer, 'accept', { version }));
  expect(accepted).toMatchObject({ status: 'accepted', action: null, expiresAt: null });
  expect(accepted.history.map(({ by, move, amount }) => [by, move, amount])).toEqual([
    ['buyer', 'offer', 18_000],
    ['business', 'counter', 19_500],
    ['buyer', 'counter', 18_500],
    ['business', 'counter', 19_000],
    ['buyer', 'accept', 19_000],
  ]);
  expect(stepsOf(await read(dealer, rival))).toEqual(['buyer offer', 'system outbid']);
  expect((await market.mailAbout(rivalBuyer.email, /another buyer$/)).text).not.toContain('19,000');
  expect((await dealer.car(car)).sellingStatus).toBe('pending');
  await ok(dealer.close(offer));
  await untilCar(dealer, car, { sellingStatus: 'sold', soldPrice: 19_000 });
});

test('whoever hears of a new offer finds it counted on the car', async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const [car, heard] = await Promise.all([dealer.addCar(), connectSocket(dealer)]);
  const offering = ok(buyer.offer(car));
  await eventually(() => heard.offers.length > 0, { everyMs: 1 });
  expect((await dealer.car(car)).numberOfOffers).toBe(1);
  await offering;
});

test('a counter needs a sum of money, and an offer of your own', async () => {
  const { dealer, buyer, offer } = await market.negotiation();
  for (const amount of [undefined, 0, -5, 1e12, 10.001, 'plenty', true]) {
    for (const call of [counter(dealer, offer, amount), act(buyer, offer, 'counter', { amount })]) {
      const { status, error } = await call;
      expect([amount, status, Object.keys(error.errors)]).toEqual([amount, 400, ['amount']]);
    }
  }
  expect((await act(buyer, offer, 'close')).status).toBe(400);
  expect((await act(await market.buyer(), offer, 'withdraw')).status).toBe(404);
  expect((await read(dealer, offer)).version).toBe(1);
});

test('nothing slips in under an accept that is under way, not even the clock', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const other = await ok(buyer.offer(await dealer.addCar()));
  // The intent as an accept records it, except that the sweep leaves it alone.
  const author = { by: 'business', actor: { kind: 'dealer', id: dealer.id, keyId: null } };
  const accepting = {
    offerId: offer.id,
    attempt: 2,
    ticket: 1,
    ...author,
    sweepAt: new Date(4e12),
  };
  await system.withDatabase('offers-chat', (db) =>
    db
      .collection('deals')
      .updateOne({ _id: car.id }, { $set: { accepting }, $inc: { version: 1 } }),
  );
  expect(await outcomeOf(counter(dealer, offer, 25_000))).toBe('409 accept_under_way');
  expect(await outcomeOf(act(buyer, offer, 'withdraw'))).toBe('409 accept_under_way');

  await setOnOffer(system, offer, { expiresAt: inHours(-2) });
  await setOnOffer(system, other, { expiresAt: inHours(-1) });
  await untilOffer(dealer, other, 'expired');
  expect(await ok(dealer.decide(offer, 'accepted'))).toMatchObject({
    status: 'accepted',
    amount: 18_000,
  });
});

test('a turn is reminded of once, then expires, and cannot be taken late', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const { version } = await ok(counter(dealer, offer, 19_000));
  await setOnOffer(system, offer, { expiresAt: inHours(11) });
  await market.mailAbout(buyer.email, /expires soon$/);
  expect(await read(dealer, offer)).toMatchObject({ status: 'active', version });

  await setOnOffer(system, offer, { expiresAt: inHours(-1) });
  expect(await outcomeOf(act(buyer, offer, 'accept'))).toBe('409 offer_expired');
  // Whether or not the sweep has been, the overdue offer is not in the way.
  await ok(buyer.offer(car));
  expect(stepsOf(await read(dealer, offer)).slice(2)).toEqual(['system expire']);
  expect(await outcomeOf(act(buyer, offer, 'accept'))).toBe('409 offer_expired');
  await market.mailAbout(buyer.email, /has expired$/);
  const mails = await market.mailTo(buyer.email);
  expect(mails.filter(({ subject }) => subject.endsWith('soon'))).toHaveLength(1);
  await untilCar(dealer, car, { sellingStatus: 'available', numberOfOffers: 2 });
});

describe('a question', () => {
  test('opens the conversation, counts as no offer, and becomes one under its id', async () => {
    const [dealer, buyer] = await Promise.all([
      market.dealer(),
      market.buyer({ phoneNumber: '+17025550177' }),
    ]);
    const [car, second] = await Promise.all([dealer.addCar(), dealer.addCar()]);
    expect((await ask(buyer, car, '  ')).status).toBe(400);
    expect((await ask(buyer, car, 'x'.repeat(4001))).status).toBe(400);

    const enquiry = await ok(ask(buyer, car, 'Is it <b>rusty</b>?'));
    expect(await read(dealer, enquiry)).toMatchObject({
      status: 'enquiry',
      amount: null,
      action: null,
      expiresAt: null,
      buyer: { email: buyer.email, phoneNumber: '+17025550177' },
    });
    expect(await ok(buyer.messages(enquiry))).toMatchObject([
      { body: 'Is it <b>rusty</b>?', senderType: 'buyer' },
    ]);
    expect((await ok(dealer.conversation(enquiry))).conversation.buyer).toMatchObject({
      email: buyer.email,
      phoneNumber: '+17025550177',
    });
    expect([await specOffers(dealer, car), (await dealer.car(car)).numberOfOffers]).toEqual([
      [],
      0,
    ]);
    expect(await outcomeOf(dealer.decide(enquiry, 'accepted'))).toBe('409 move_not_allowed');
    expect(await outcomeOf(ask(buyer, car))).toBe('409 offer_exists');

    const offer = await ok(buyer.offer(car, 17_000));
    expect(offer).toMatchObject({
      id: enquiry.id,
      status: 'active',
      action: 'business',
      amount: 17_000,
    });
    await untilCar(dealer, car, { numberOfOffers: 1 });

    const asked = await ok(ask(buyer, second));
    const named = await ok(act(buyer, asked, 'counter', { amount: 16_000 }));
    expect([named.id, stepsOf(named)]).toEqual([asked.id, ['buyer ask', 'buyer offer']]);
  });

  test('goes on after a move that failed', async () => {
    const [[north, south], first, second] = await Promise.all([
      twoDealerships(market),
      market.buyer(),
      market.buyer(),
    ]);
    const [car] = await Promise.all([north, south].map((at) => at.addCar({ VIN: testVin(1) })));
    const [named, withdrawn] = await Promise.all([ok(ask(first, car)), ok(ask(second, car))]);
    expect(await outcomeOf(actionsOn(north, car).moveTo(south))).toBe('409 vin_taken');

    expect(stepsOf(await ok(act(second, withdrawn, 'withdraw')))).toEqual([
      'buyer ask',
      'buyer withdraw',
    ]);
    expect((await ok(first.offer(car))).id).toBe(named.id);
    await ok(north.decide(named, 'accepted'));
  });

  test('outlasts an accept, and ends when the car is sold, deleted or moved', async () => {
    const [[north, south], asker, bidder] = await Promise.all([
      twoDealerships(market),
      market.buyer(),
      market.buyer(),
    ]);
    const [sold, deleted, moved] = await Promise.all([
      north.addCar(),
      north.addCar(),
      north.addCar(),
    ]);
    const enquiries = await Promise.all([sold, deleted, moved].map((car) => ok(ask(asker, car))));
    const winner = await ok(bidder.offer(sold));
    await ok(north.decide(winner, 'accepted'));
    expect(await statusOf(north, enquiries[0])).toBe('enquiry');
    expect(await outcomeOf(asker.offer(sold))).toBe('409 vehicle_unavailable');

    await ok(north.close(winner));
    await ok(actionsOn(north, deleted).remove());
    await ok(actionsOn(north, moved).moveTo(south));
    for (const enquiry of enquiries) await untilOffer(north, enquiry, 'rejected');
    expect(await specOffers(north, sold)).toMatchObject([{ _id: winner.id }]);
    await untilCar(north, sold, { sellingStatus: 'sold', numberOfOffers: 1 });
  });
});

test('offers wait while a feed has archived the car, in whatever order the news comes', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const others = await Promise.all([market.buyer(), market.buyer()]);
  const [withdrawn, rejected] = await Promise.all(others.map((other) => ok(other.offer(car))));
  async function deliver(version, hasLeft) {
    const event = { businessId: dealer.id, cars: [{ vehicleId: car.id, version, hasLeft }] };
    const answer = await system.internalCall(
      'offers-chat',
      '/events/feedPresence',
      event,
      'vehicles',
    );
    expect(answer.status).toBe(200);
  }

  await deliver(5, true);
  await deliver(4, false);
  expect(await read(dealer, offer)).toMatchObject({
    status: 'active',
    suspended: true,
    version: 1,
  });
  for (const call of [dealer.decide(offer, 'accepted'), counter(dealer, offer, 19_000)]) {
    const { status, error } = await call;
    expect([status, error.message]).toEqual([409, expect.stringContaining('on hold')]);
  }
  await ok(act(others[0], withdrawn, 'withdraw'));
  await ok(dealer.decide(rejected, 'rejected'));

  await deliver(6, false);
  await deliver(5, true);
  await ok(counter(dealer, offer, 19_000));
  await ok(act(buyer, offer, 'accept'));
});
