import { LIMITS, MESSAGE_STATUS, fromSpecMessage } from '@forecourt/contracts';
import { ConversationStore } from '../../portal/src/shared/chat/conversation-store';
import { linesOf } from '../../portal/src/shared/chat/lines';
import { SendQueue } from '../../portal/src/shared/chat/send-queue';
import { unsentMessages } from '../../portal/src/shared/chat/unsent';
import { listen } from '../../portal/src/shared/live/listen';
import { createSocket, keepConnected } from '../../portal/src/shared/live/socket';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo } from '../support/feed-server';
import { Buyer, Dealer, Marketplace } from '../support/marketplace';
import { startBalancer, startChatReplica, startGateway } from '../support/replicas';
import { closeSockets, connectSocket } from '../support/socket';
import { System } from '../support/system';

const EACH_SIDE = 500;
const DIES_AFTER = 150;

jest.setTimeout(300_000);

let system, doomed;
const cleanUps = [];

beforeAll(async () => {
  system = await System.start();
  doomed = await startChatReplica(system);
});
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) cleanUp();
  doomed?.kill();
  await system.dispose();
});

const CHANNELS = {
  business: (dealer, offer) => ({
    async read({ after }) {
      const { conversation } = await ok(
        dealer.conversation(offer, { after, limit: LIMITS.listPage }),
      );
      return conversation.messages.map(fromSpecMessage);
    },
    send: async ({ body, clientId }) =>
      fromSpecMessage((await ok(dealer.say(offer, body, { clientId }))).message),
    markSeen: (sequence) =>
      ok(dealer.post(`/chat/message/mark-last-seen/${offer.id}`, { sequence })),
  }),
  buyer: (buyer, offer) => ({
    read: (filter) => ok(buyer.messages(offer, { filter })),
    send: ({ body, clientId }) => ok(buyer.say(offer, body, { clientId })),
  }),
};

/** An open conversation screen. */
function openScreen(side, client, offer) {
  const stored = new Map();
  const storage = {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  };
  const channel = { side, ...CHANNELS[side](client, offer) };
  const queue = new SendQueue(unsentMessages(storage, side), channel.send, () => undefined);
  const store = new ConversationStore(channel, queue, offer);
  const socket = createSocket(client.id, () => client.token);
  const screen = { side, store, queue, socket, typing: [], resends: 0, connections: 0 };
  const listeners = {
    onConnect() {
      screen.connections++;
      void store.catchUp();
    },
    onMessage: (message) => store.receive(message),
    onSeen: ({ lastSeen }) => store.noteSeen(lastSeen),
    onTyping: (typing) => screen.typing.push(typing),
  };
  cleanUps.push(
    store.subscribe(() => undefined),
    listen(socket, () => listeners),
    keepConnected(socket, () => undefined),
  );
  return screen;
}

const textsBy = (side) => numbersTo(EACH_SIDE).map((n) => `${side} ${n}`);

/** Sends each text, and presses Resend for as long as it shows as failed. */
async function write(screen) {
  const { store, queue, side } = screen;
  const hasFailed = () =>
    store.snapshot().outgoing.some((one) => one.status === MESSAGE_STATUS.failed);
  for (const body of textsBy(side)) {
    await eventually(async () => {
      if (hasFailed()) screen.resends++;
      await queue.add({ clientId: body, body });
      return !hasFailed();
    });
  }
}

// Both sides run the portal's own socket and catch-up code, behind a balancer that is not sticky.
test('with one of two replicas killed, 1,000 messages are each stored and shown once, in order', async () => {
  const { dealer, buyer, offer } = await new Marketplace(system.url).negotiation();
  const survivorPort = Number(new URL(system.state.addresses.OFFERS_CHAT_URL).port);
  let storedByDoomed = 0;
  const balancer = await startBalancer([doomed.port, survivorPort], {
    socketPort: ({ url }) => (url.includes(dealer.id) ? doomed.port : survivorPort),
    // It dies with a message stored whose sender never hears so.
    losesAnswer: (port, _request, { statusCode }) =>
      port === doomed.port &&
      statusCode === 201 &&
      ++storedByDoomed === DIES_AFTER &&
      doomed.kill(),
  });
  globalThis.location = new URL(balancer.url);
  cleanUps.push(balancer.close, () => delete globalThis.location);

  const seller = openScreen('business', new Dealer(balancer.url, dealer), offer);
  const shopper = openScreen(
    'buyer',
    new Buyer(balancer.url, { buyer: { id: buyer.id }, token: buyer.token }),
    offer,
  );
  const screens = [seller, shopper];
  await eventually(() =>
    screens.every(
      ({ socket }) => socket.connected && socket.io.engine.transport.name === 'websocket',
    ),
  );

  // Sent to the system's own replica, and heard on the other.
  await ok(buyer.post(`/api/v1/buyer/offers/${offer.id}/typing`));
  await eventually(() =>
    expect(seller.typing).toEqual([{ offerId: offer.id, senderType: 'buyer' }]),
  );

  const connectionsBefore = seller.connections;
  await Promise.all(screens.map(write));
  await doomed.exited;
  expect(seller.resends + shopper.resends).toBeGreaterThan(0);

  const { messages } = (await ok(dealer.conversation(offer))).conversation;
  const bodies = messages.map(({ body }) => body);
  expect(messages.map(({ sequence }) => sequence)).toEqual(numbersTo(2 * EACH_SIDE));
  for (const { side, store } of screens) {
    expect(bodies.filter((body) => body.startsWith(side))).toEqual(textsBy(side));
    await eventually(() =>
      expect(linesOf(store.snapshot(), side).map(({ body }) => body)).toEqual(bodies),
    );
  }

  await eventually(() => seller.connections > connectionsBefore);
  await seller.store.catchUp();
  await seller.store.markRead();
  await eventually(() => expect(shopper.store.snapshot().lastSeen.business).toBe(2 * EACH_SIDE));
});

describe('behind two gateways that take requests in turn', () => {
  const RECONNECTING = { reconnection: true, reconnectionDelay: 100 };
  let chat, gateways, balancer, dealer, buyer, offer;

  beforeAll(async () => {
    ({ dealer, buyer, offer } = await new Marketplace(system.url).negotiation());
    chat = await startChatReplica(system);
    const both = [chat.url, system.state.addresses.OFFERS_CHAT_URL];
    gateways = await Promise.all(
      [both, both.toReversed()].map((urls) =>
        startGateway(system, { OFFERS_CHAT_URL: urls.join() }),
      ),
    );
    const ports = gateways.map(({ port }) => port);
    let upgrades = 0;
    balancer = await startBalancer(ports, {
      socketPort: () => ports[upgrades++ % 2],
      losesAnswer: () => false,
    });
  });
  afterEach(closeSockets);
  afterAll(() => {
    balancer?.close();
    for (const replica of [chat, ...(gateways ?? [])]) replica?.kill();
  });

  async function connectMany(url, options) {
    const clients = [];
    for (const each of options)
      clients.push(await connectSocket({ url, token: dealer.token }, each));
    return clients;
  }
  const replicasOf = (clients) =>
    new Set(clients.map(({ socket }) => socket.io.engine.id.split('.')[0]));
  const transportOf = ({ socket }) => socket.io.engine.transport.name;

  async function expectAllToHear(clients, body) {
    await ok(buyer.say(offer, body));
    await eventually(() => clients.every(({ messages }) => messages.length > 0));
  }

  test('polling and its upgrade keep to one replica, with a uid or without', async () => {
    const polling = { transports: ['polling'], query: {} };
    const anonymous = await connectMany(gateways[0].url, [polling, polling]);
    expect(replicasOf(anonymous).size).toBe(2);
    const named = await connectMany(balancer.url, Array(4).fill({ query: { uid: dealer.id } }));
    expect(replicasOf(named).size).toBe(1);

    const upgrading = [
      ...named,
      ...(await connectMany(balancer.url, Array(4).fill({ query: {} }))),
    ];
    const polled = await connectMany(balancer.url, Array(4).fill(polling));
    await eventually(() => upgrading.every((client) => transportOf(client) === 'websocket'));
    await expectAllToHear([...anonymous, ...upgrading, ...polled], 'Still there?');
  });

  const BOTH_WAYS = ['polling', 'polling', 'websocket', 'websocket'].map((transport) => ({
    ...RECONNECTING,
    transports: [transport],
    query: {},
  }));

  async function expectToDrain(replica) {
    replica.kill('SIGTERM');
    expect(await replica.exited).toBe(0);
    expect(replica.output()).not.toContain('Stopped with work unfinished');
  }

  test('a replica that is stopped fails no message, and its sockets move by themselves', async () => {
    const clients = await connectMany(gateways[0].url, BOTH_WAYS);
    expect(replicasOf(clients).size).toBe(2);
    const seller = new Dealer(balancer.url, dealer);
    let isRunning = true;
    const keepWriting = async () => {
      while (isRunning) await ok(seller.say(offer, 'One more'));
    };
    await Promise.all([
      keepWriting(),
      keepWriting(),
      expectToDrain(chat).finally(() => (isRunning = false)),
    ]);

    await eventually(() => clients.every(({ socket }) => socket.connected));
    expect(replicasOf(clients).size).toBe(1);
    for (const { messages } of clients) messages.length = 0;
    await expectAllToHear(clients, 'Moved?');
  });

  test('a gateway that is stopped ends its long polls and WebSockets, and clients try again', async () => {
    const clients = await connectMany(gateways[0].url, BOTH_WAYS);
    const retries = clients.map(
      ({ socket }) => new Promise((resolve) => socket.io.once('reconnect_attempt', resolve)),
    );
    await expectToDrain(gateways[0]);
    expect(await Promise.all(retries)).toEqual([1, 1, 1, 1]);
  });
});
