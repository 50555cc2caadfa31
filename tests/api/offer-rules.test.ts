// What shields a dealer from buyers: private rules, limits and blocks.
import { LIMITS } from '@forecourt/contracts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo } from '../support/feed-server';
import { actionsOn, statusOf, untilOffer } from '../support/inventory';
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

const DEALERSHIP = '/api/v1/offer-rules/dealership';
const rulesOf = (car) => `/api/v1/offer-rules/vehicles/${car.id}`;

async function lotWithRules() {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  await ok(dealer.put(DEALERSHIP, { declineBelow: 77.7, counterAt: 95 }));
  return { dealer, buyer, car: await dealer.addCar({ priceMinRange: 20_000 }) };
}

test("rules decline and counter in the dealer's name, and never accept", async () => {
  const { dealer, buyer, car } = await lotWithRules();
  const heard = await connectSocket(buyer);
  const low = await ok(buyer.offer(car, 15_539));
  expect(stepsOf(low)).toEqual(['buyer offer', 'business reject']);
  const fair = await ok(buyer.offer(car, 15_540));
  expect(fair).toMatchObject({ status: 'active', action: 'buyer', amount: 19_000 });
  expect((await read(dealer, fair)).history.at(-1).byRule).toBe(true);

  // The rules have had their say, and what a person has answered is no longer theirs to judge.
  expect(await ok(act(buyer, fair, 'counter', { amount: 17_000 }))).toMatchObject({
    action: 'business',
  });
  await ok(counter(dealer, fair, 15_000));
  const { history, status } = await ok(act(buyer, fair, 'counter', { amount: 14_000 }));
  expect(status).toBe('active');
  expect(Object.keys(history[1])).toEqual(Object.keys(history[3]));
  expect((await ok((await market.buyer()).offer(car, 25_000))).status).toBe('active');

  await eventually(() => expect(heard.offers.at(-1).amount).toBe(14_000));
  await market.mailAbout(buyer.email, /declined$/);
  const seen = [
    heard.offers,
    low,
    await ok(buyer.get('/api/v1/buyer/offers')),
    await market.mailTo(buyer.email),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/rule|automatic|declineBelow|counterAt/i);
  expect([(await buyer.get(DEALERSHIP)).status, (await buyer.get(rulesOf(car))).status]).toEqual([
    403, 403,
  ]);
});

test("a car's own rules replace the dealership's until they are cleared", async () => {
  const { dealer, buyer, car } = await lotWithRules();
  await ok(dealer.put(rulesOf(car), { declineBelow: 9000 }));
  expect((await dealer.put(rulesOf(car), { counterAt: 8000 })).error.errors).toHaveProperty(
    'counterAt',
  );
  expect((await dealer.put(DEALERSHIP, { counterAt: 101 })).status).toBe(400);
  expect(await ok(dealer.get(rulesOf(car)))).toEqual({
    id: car.id,
    declineBelow: 9000,
    counterAt: null,
    dealership: { declineBelow: 77.7, counterAt: 95 },
  });
  const waiting = await ok(buyer.offer(car, 10_000));
  expect(waiting.action).toBe('business');

  await ok(act(buyer, waiting, 'withdraw'));
  await ok(dealer.put(rulesOf(car), { declineBelow: null }));
  expect((await ok(buyer.offer(car, 10_000))).status).toBe('rejected');
});

test('rules leave a buyer alone once a person has written to them about the car', async () => {
  const { dealer, buyer, car } = await lotWithRules();
  const declined = await ok(buyer.offer(car, 14_000));
  await ok(dealer.say(declined, 'Offer 15,000 and it is yours.'));
  expect(await ok(buyer.offer(car, 15_000))).toMatchObject({ status: 'active', amount: 15_000 });

  const asker = await market.buyer();
  const question = await ok(ask(asker, car));
  await ok(dealer.say(question, 'I could do 15,000.'));
  expect(stepsOf(await ok(act(asker, question, 'offer', { amount: 15_000 })))).toEqual([
    'buyer ask',
    'buyer offer',
  ]);
  expect((await ok((await market.buyer()).offer(car, 15_000))).status).toBe('rejected');
});

test("a salesperson reads a car's rules, and cannot replace them", async () => {
  const { dealer, car } = await lotWithRules();
  const sam = await market.member(dealer, 'sales');
  expect(await outcomeOf(sam.put(rulesOf(car), { declineBelow: 1 }))).toBe('403 forbidden');
  expect((await ok(sam.get(rulesOf(car)))).declineBelow).toBeNull();
});

test('rules follow a price that is cut in mid-negotiation', async () => {
  const { dealer, buyer, car } = await lotWithRules();
  const offer = await ok(buyer.offer(car, 17_000));
  await ok(actionsOn(dealer, car).update({ priceRange: { min: 15_000 } }));
  expect(await ok(act(buyer, offer, 'counter', { amount: 15_000 }))).toMatchObject({
    status: 'active',
    action: 'business',
  });
});

test("a turn that the dealer lets run out costs no try, and the buyer's own does", async () => {
  const { dealer, buyer, car } = await lotWithRules();
  for (const amount of numbersTo(4)) await ok(buyer.offer(car, amount));
  for (const isCountered of [false, true]) {
    const offer = await ok(buyer.offer(car, 19_500));
    if (isCountered) await ok(counter(dealer, offer, 19_900));
    await setOnOffer(system, offer, { expiresAt: inHours(-1) });
    await untilOffer(dealer, offer, 'expired');
  }
  expect(await outcomeOf(buyer.offer(car))).toBe('429 too_many_tries');
});

test('a buyer gets five tries on a car, even all at once', async () => {
  const { dealer, buyer, car } = await lotWithRules();
  const tries = await Promise.all(numbersTo(8).map((n) => outcomeOf(buyer.offer(car, 1000 * n))));
  expect(tries.map(String).sort()).toEqual([
    ...Array(5).fill('201'),
    ...Array(3).fill('429 too_many_tries'),
  ]);
  await ok(ask(buyer, car));
  await ok(buyer.offer(await dealer.addCar()));
});

test('counters give no more answers from the rules than five offers would', async () => {
  const { buyer, car } = await lotWithRules();
  const statuses = [];
  while (statuses.length < 3) {
    const countered = await ok(buyer.offer(car, 18_000));
    statuses.push((await ok(act(buyer, countered, 'counter', { amount: 100 }))).status);
  }
  expect(statuses).toEqual(['rejected', 'rejected', 'active']);
});

test("the question sent with an enquiry counts toward the buyer's message limit", async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const uses = Array(LIMITS.chat.messagesPerBuyerPerMinute - 1).fill(inHours(1));
  await system.withDatabase('offers-chat', (db) =>
    db.collection('rateLimits').insertOne({ _id: `buyer:${buyer.id}:messages`, uses }),
  );
  const enquiry = await ok(ask(buyer, await dealer.addCar()));
  expect((await buyer.say(enquiry, 'And another thing')).status).toBe(429);
  await ok(ask(buyer, await dealer.addCar()));
});

test('a buyer can open thirty negotiations an hour', async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const cars = await Promise.all(numbersTo(4).map(() => dealer.addCar()));
  // Each date is when a use stops counting.
  const uses = [inHours(-0.1), ...Array(28).fill(inHours(0.5))];
  await system.withDatabase('offers-chat', (db) =>
    db
      .collection('rateLimits')
      .insertOne({ _id: `buyer:${buyer.id}:offers`, uses, expiresAt: inHours(0.5) }),
  );
  const answers = await Promise.all(cars.map((car) => ask(buyer, car)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 429, 429]);
});

test('a block ends what waits, spares what is agreed, holds at one dealership, and can be lifted', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const agreed = await ok(buyer.offer(await dealer.addCar()));
  await ok(dealer.decide(agreed, 'accepted'));

  const block = () => ok(dealer.post('/api/v1/blocked-buyers', { offerId: offer.id }));
  expect([await block()]).toEqual([await block()]);
  expect(await ok(dealer.get('/api/v1/blocked-buyers'))).toMatchObject([
    { id: buyer.id, email: buyer.email },
  ]);
  expect([await statusOf(dealer, offer), await statusOf(dealer, agreed)]).toEqual([
    'rejected',
    'accepted',
  ]);
  for (const call of [buyer.offer(car), ask(buyer, car), buyer.say(offer, 'Hello?')])
    expect(await outcomeOf(call)).toBe('403 buyer_blocked');
  await ok(act(buyer, agreed, 'dispute', { reason: 'They will not talk to me.' }));
  await ok(buyer.offer(await (await market.dealer()).addCar()));

  await ok(dealer.request('DELETE', `/api/v1/blocked-buyers/${buyer.id}`));
  await ok(buyer.offer(car));
});
