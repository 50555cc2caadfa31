import { LIMITS } from '@forecourt/contracts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo } from '../support/feed-server';
import { markSeen } from '../support/inbox';
import { market, system } from '../support/shared';
import { closeSockets, connectSocket } from '../support/socket';

afterEach(closeSockets);

const bodies = (messages) => messages.map(({ body }) => body);
const untilHeard = (listener, expected) =>
  eventually(() => expect(bodies(listener.messages)).toEqual(expected));

describe('messages', () => {
  test("carry the server's sender and time, and their text as it was typed", async () => {
    const { dealer, buyer, car, offer } = await market.negotiation();
    const text = '<b>Hello</b> 👋\n$gt "quoted"';
    const { message } = await ok(dealer.say(offer, text, { senderType: 'buyer', sentTime: 0 }));

    expect(message).toMatchObject({
      body: text,
      senderType: 'business',
      status: 2,
      sequence: 1,
      buyer: buyer.id,
      business: dealer.id,
      vehicleId: car.id,
      offerId: offer.id,
    });
    expect(new Date(message.sentTime) >= new Date(offer.createdAt)).toBe(true);
    expect(await ok(buyer.messages(offer))).toMatchObject([{ id: message._id, body: text }]);
  });

  test('sent at once from both sides have one order with no gaps', async () => {
    const { dealer, buyer, offer } = await market.negotiation();
    await Promise.all(
      numbersTo(30).map((n) => ok((n % 2 ? buyer : dealer).say(offer, `No. ${n}`))),
    );

    const { conversation } = await ok(dealer.conversation(offer));
    expect(conversation.messages.map(({ sequence }) => sequence)).toEqual(numbersTo(30));
    expect(bodies(await ok(buyer.messages(offer)))).toEqual(bodies(conversation.messages));

    const missed = bodies(conversation.messages.slice(28));
    expect(bodies(await ok(buyer.messages(offer, { filter: { after: 28 } })))).toEqual(missed);
    const caughtUp = await ok(dealer.conversation(offer, { after: 28 }));
    expect(bodies(caughtUp.conversation.messages)).toEqual(missed);
  });

  test("a resend is stored once, and one side's clientId does not hide the other's", async () => {
    const { dealer, buyer, offer } = await market.negotiation();
    const sent = await Promise.all(
      numbersTo(5).map(() => ok(buyer.say(offer, 'Once', { clientId: '1' }))),
    );
    await ok(dealer.say(offer, 'Reply', { clientId: '1' }));

    expect((await buyer.say(offer, 'Other words', { clientId: '1' })).status).toBe(409);
    expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
    expect(bodies(await ok(buyer.messages(offer)))).toEqual(['Once', 'Reply']);
  });

  test('that are blank or too long are refused', async () => {
    const { buyer, offer } = await market.negotiation();
    expect((await buyer.say(offer, ' \n ')).error.message).toBe('Type a message first.');
    expect((await buyer.say(offer, 'x'.repeat(LIMITS.message + 1))).error.message).toContain(
      '4,000',
    );
    expect((await buyer.say(offer, 'x'.repeat(LIMITS.message))).data.sequence).toBe(1);
  });

  test("a vehicle's id gives its latest conversation", async () => {
    const { dealer, buyer, car, offer } = await market.negotiation();
    await ok(buyer.say(offer, 'Still here'));
    const rival = await ok((await market.buyer()).offer(car));
    expect((await ok(dealer.conversation(car))).conversation._id).toBe(rival.id);

    await ok(dealer.say(offer, 'Good'));
    await ok(dealer.decide(rival, 'rejected'));
    const { conversation } = await ok(dealer.conversation(car));
    expect(conversation).toMatchObject({
      buyer: { _id: buyer.id },
      messages: [{ body: 'Still here' }, { body: 'Good' }],
    });
  });
});

test('history is paged from either end', async () => {
  const { dealer, buyer, offer } = await market.negotiation();
  for (const n of numbersTo(6)) await ok(buyer.say(offer, String(n)));
  const read = async (query) => (await ok(dealer.conversation(offer, query))).conversation;

  expect(await read({ limit: 2 })).toMatchObject({
    messageCount: 6,
    messages: [{ body: '5' }, { body: '6' }],
  });
  expect(bodies((await read({ before: 5, limit: 3 })).messages)).toEqual(['2', '3', '4']);
  expect(bodies((await read({ after: 1, limit: 2 })).messages)).toEqual(['2', '3']);
  expect(bodies(await ok(buyer.messages(offer, { filter: { after: 2, before: 5 } })))).toEqual([
    '3',
    '4',
  ]);
});

describe('a buyer', () => {
  test('who floods is refused on every offer, until a reply or the next minute', async () => {
    const limit = LIMITS.chat.messagesPerBuyerPerMinute;
    const { dealer, buyer, offer } = await market.negotiation();
    const other = await ok(buyer.offer(await dealer.addCar()));
    for (const n of numbersTo(limit)) await ok(buyer.say(offer, 'Hi', { clientId: String(n) }));

    const refused = await buyer.say(offer, 'One more');
    expect([refused.status, refused.error.message]).toEqual([
      429,
      expect.stringContaining(`${limit}`),
    ]);
    expect((await ok(buyer.say(offer, 'Hi', { clientId: '1' }))).sequence).toBe(1);

    await ok(dealer.say(offer, 'Slow down'));
    await ok(buyer.say(offer, 'Sorry'));
    expect((await buyer.say(other, 'Over here')).status).toBe(429);

    const aMinuteEarlier = { $map: { input: '$uses', in: { $subtract: ['$$this', 61_000] } } };
    await system.withDatabase('offers-chat', (db) =>
      db
        .collection('rateLimits')
        .updateOne({ _id: `buyer:${buyer.id}:messages` }, [{ $set: { uses: aMinuteEarlier } }]),
    );
    await ok(buyer.say(other, 'Over here'));
  });

  test('who is blocked can read, but neither write nor be seen typing', async () => {
    const { dealer, buyer, offer } = await market.negotiation();
    await ok(buyer.say(offer, 'Before', { clientId: 'a' }));
    await ok(dealer.post('/api/v1/blocked-buyers', { offerId: offer.id }));

    expect((await buyer.say(offer, 'After')).status).toBe(403);
    expect((await buyer.post(`/api/v1/buyer/offers/${offer.id}/typing`)).status).toBe(403);
    expect(bodies(await ok(buyer.messages(offer)))).toEqual(['Before']);
  });
});

describe('read marks', () => {
  const unreadBy = async (party, route, { id }) =>
    (await ok(party.get(`${route}/${id}`))).unreadCount;

  test("count the other side's messages, only move forward, and are heard at once", async () => {
    const { dealer, buyer, offer } = await market.negotiation();
    const unread = () =>
      Promise.all([
        unreadBy(dealer, '/api/v1/offers', offer),
        unreadBy(buyer, '/api/v1/buyer/offers', offer),
      ]);
    const heard = await connectSocket(buyer);
    for (const n of numbersTo(3)) await ok(buyer.say(offer, String(n)));
    expect(await unread()).toEqual([3, 0]);

    await ok(markSeen(dealer, offer, { sequence: 2 }));
    await ok(markSeen(dealer, offer, { sequence: 1 }));
    expect(await unread()).toEqual([1, 0]);
    await ok(markSeen(dealer, offer, { sequence: 99 }));
    await eventually(() =>
      expect(heard.marks.map(({ lastSeen }) => lastSeen.business)).toEqual([2, 3]),
    );

    await ok(buyer.say(offer, 'Hello?'));
    expect(await unread()).toEqual([1, 0]);
    await ok(dealer.say(offer, 'Here'));
    await ok(markSeen(dealer, offer, { lastSeenType: 'buyer' }));
    expect(await unread()).toEqual([0, 1]);
    expect((await ok(markSeen(buyer, offer))).lastSeen).toEqual({ business: 5, buyer: 5 });
  });

  test('are no move, so a decision made after them is not stale', async () => {
    const { dealer, buyer, offer } = await market.negotiation();
    await ok(buyer.say(offer, 'Well?'));
    await ok(markSeen(dealer, offer));
    await ok(dealer.decide(offer, 'accepted', { version: offer.version }));
  });
});

describe('the socket', () => {
  test('tells only the other side of typing, and passes on a burst less often', async () => {
    const { dealer, buyer, offer } = await market.negotiation();
    const [seller, shopper] = [await connectSocket(dealer), await connectSocket(buyer)];
    await Promise.all(
      numbersTo(10).map(() => ok(dealer.post(`/api/v1/offers/${offer.id}/typing`))),
    );
    await ok(dealer.say(offer, 'Done', { clientId: 'a' }));

    for (const listener of [seller, shopper]) await untilHeard(listener, ['Done']);
    expect(shopper.typing[0]).toEqual({ offerId: offer.id, senderType: 'business' });
    expect(shopper.typing.length).toBeLessThan(10);
    expect(seller.typing).toEqual([]);
  });

  test.each([[undefined], ['nonsense'], [{ $ne: null }]])('refuses the token %j', async (token) => {
    const { id } = await market.dealer();
    await expect(connectSocket({ url: market.url, token, id })).rejects.toMatchObject({
      data: { status: 401 },
    });
  });

  test('starts by polling, upgrades, and tells both sides of offers', async () => {
    const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
    const listeners = [await connectSocket(dealer), await connectSocket(buyer)];
    await eventually(() => listeners[0].socket.io.engine.transport.name === 'websocket');

    const offer = await ok(buyer.offer(await dealer.addCar()));
    await ok(dealer.decide(offer, 'accepted'));

    for (const { offers } of listeners) {
      await eventually(() =>
        expect(offers).toMatchObject([
          { _id: offer.id, status: 'actve' },
          { _id: offer.id, status: 'accepted' },
        ]),
      );
    }
  });

  test('echoes a message to its own session only when it has a clientId', async () => {
    const { dealer, buyer, offer } = await market.negotiation();
    const sender = await connectSocket(dealer);
    const colleague = await connectSocket(await market.logIn(dealer.email));
    const receiver = await connectSocket(buyer, { transports: ['polling'] });

    await ok(dealer.say(offer, 'Plain'));
    await ok(dealer.say(offer, 'With id', { clientId: 'a' }));

    await untilHeard(receiver, ['Plain', 'With id']);
    await untilHeard(colleague, ['Plain', 'With id']);
    await untilHeard(sender, ['With id']);
  });

  test("takes its rooms from the token, never from someone else's uid", async () => {
    const [victim, own] = await Promise.all([market.negotiation(), market.negotiation()]);
    const spies = [
      await connectSocket({ ...own.dealer, id: victim.dealer.id }),
      await connectSocket({ ...own.buyer, id: victim.buyer.id }),
    ];
    await ok(victim.buyer.say(victim.offer, 'Private', { clientId: 'a' }));
    await ok(victim.dealer.decide(victim.offer, 'rejected'));
    // Events keep their order, so once this has arrived the others never will.
    await ok(own.buyer.say(own.offer, 'Own', { clientId: 'a' }));

    for (const spy of spies) {
      await untilHeard(spy, ['Own']);
      expect(spy.offers).toEqual([]);
    }
  });

  test.each([
    ['logout', (dealer) => ok(dealer.post('/business/auth/logout'))],
    ['a block', (dealer) => market.review(dealer, { verificationStatus: 'blocked' })],
    ['a closed gate', (dealer) => market.review(dealer, { isBypass: false })],
  ])('is closed by %s', async (_cause, end) => {
    const dealer = await market.dealer();
    const { socket } = await connectSocket(dealer);
    const closed = new Promise((resolve) => socket.on('disconnect', resolve));
    await end(dealer);
    expect(await closed).toBe('io server disconnect');
  });
});
