import { io } from 'socket.io-client';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { Marketplace } from '../support/marketplace';
import { System } from '../support/system';
import { stockMarket } from './support/cars';
import { alternate, atRate, call, hangUp, inTurns } from './support/load';
import { CpuProfile, pidsOf } from './support/processes';
import { atMost, latencies, percentile, report } from './support/report';
import { startRival, stopRivals } from './support/rivals';

const CONVERSATIONS = 1000;
const PER_SECOND = 100;
const ROUNDS = 2;
const MESSAGES_PER_TURN = 2000;
const LOST_AFTER_MS = 10_000;

let system, conversations;
const sockets = [];
const awaited = new Map();
const doubled = [];

beforeAll(async () => {
  system = await System.start();
  const market = new Marketplace(system.url);
  const dealers = await stockMarket(system, market, CONVERSATIONS, 1);
  conversations = await inTurns(dealers, 12, async (dealer) => {
    const buyer = await market.buyer();
    return { dealer, buyer, offer: await ok(buyer.offer({ id: dealer.lot[0]._id })) };
  });
});
afterAll(() => {
  for (const socket of sockets) socket.close();
  hangUp();
  stopRivals();
  return system.dispose();
});

/** Opens a socket for each side of each conversation. Answers them by the person's id. */
async function connectEveryone(url) {
  const heard = new Set();
  const people = conversations.flatMap(({ dealer, buyer }) => [dealer, buyer]);
  const connected = await inTurns(people, 20, async ({ id, token }) => {
    const options = { transports: ['websocket'], forceNew: true, reconnection: false };
    const socket = io(url, { ...options, auth: { token }, query: { uid: id } });
    sockets.push(socket);
    socket.on('onMessage', ({ query }) => {
      const key = `${id} ${query.body}`;
      if (heard.has(key)) doubled.push(key);
      heard.add(key);
      awaited.get(key)?.();
    });
    await new Promise((resolve, reject) =>
      socket.on('connect', resolve).on('connect_error', reject),
    );
    return [id, socket];
  });
  return new Map(connected);
}

async function lineUp() {
  const gateway = `http://127.0.0.1:${system.port}`;
  const bare = await startRival('bare-socket', system);
  const bareSockets = await connectEveryone(bare.url);
  await connectEveryone(gateway);
  return [
    {
      name: 'Bare socket.io',
      cpu: new CpuProfile({ server: bare.pid, ...pidsOf(system, 'mongodb') }),
      send: ({ from, to, offer }, message) =>
        bareSockets
          .get(from.id)
          .emitWithAck('send', { to: to.id, message: { offerId: offer.id, ...message } }),
    },
    {
      name: 'Forecourt',
      cpu: new CpuProfile(pidsOf(system, 'gateway', 'offers-chat', 'auth', 'redis', 'mongodb')),
      send: ({ from, offer, path }, message) =>
        call(`${gateway}${path}/${offer.id}/messages`, from.token, message),
    },
  ];
}

/** Milliseconds from sending until the other side's socket has it. Fails if it never does. */
async function deliver({ name, send }, route, body) {
  const key = `${route.to.id} ${body}`;
  const start = performance.now();
  let timer;
  const received = new Promise((resolve, reject) => {
    awaited.set(key, () => resolve(performance.now() - start));
    timer = setTimeout(() => reject(new Error(`${name} lost "${body}"`)), LOST_AFTER_MS);
  });
  const [ms] = await Promise.all([received, send(route, { body, clientId: body })]);
  clearTimeout(timer);
  awaited.delete(key);
  return ms;
}

/** Each conversation gets a message every 10 s, and its two sides take turns. */
function chat(contestant, round) {
  return atRate(
    PER_SECOND,
    (turn) => turn < MESSAGES_PER_TURN,
    (turn) => {
      const { dealer, buyer, offer } = conversations[turn % CONVERSATIONS];
      const side = (turn + Math.floor(turn / CONVERSATIONS)) % 2;
      const route = [
        { offer, from: dealer, to: buyer, path: '/api/v1/offers' },
        { offer, from: buyer, to: dealer, path: '/api/v1/buyer/offers' },
      ][side];
      return deliver(contestant, route, `message-${round}-${turn}`);
    },
  );
}

const inChatDatabase = (use) => system.withDatabase('offers-chat', use);

/** Nobody answers a turn's last messages. The mail about them must not fall on the floor's turn. */
const dropAlerts = () => inChatDatabase((db) => db.collection('alerts').deleteMany({}));

/** The offers' leads go out before anything is timed. */
const untilMailed = () =>
  inChatDatabase((db) =>
    eventually(async () => (await db.collection('outbox').countDocuments()) === 0, {
      withinMs: 300_000,
      everyMs: 500,
    }),
  );

test('chat among 2,000 sockets, against bare socket.io with one insert', async () => {
  const contestants = await lineUp();
  await dropAlerts();
  await untilMailed();
  for (const contestant of contestants) await chat(contestant, 'warm-up');
  await dropAlerts();
  const turns = await alternate(contestants, ROUNDS, async (contestant, round) => {
    const times = await contestant.cpu.during(MESSAGES_PER_TURN, () => chat(contestant, round));
    await dropAlerts();
    return times;
  });

  const sent = (ROUNDS + 1) * MESSAGES_PER_TURN;
  const stored = await inChatDatabase((db) =>
    db.collection('messages').countDocuments({ body: /^message-/ }),
  );
  expect([stored, sockets.filter(({ connected }) => connected).length]).toEqual([
    sent,
    CONVERSATIONS * 4,
  ]);

  expect(doubled).toEqual([]);

  const times = turns.map((rounds) => rounds.flat());
  const lines = contestants.map(({ name, cpu }, index) => [
    name,
    `${latencies(times[index], 50, 95, 99)}. ${cpu}`,
  ]);
  report('Chat: 2,000 sockets, 100 messages a second, from sending to receipt', {
    ...Object.fromEntries(lines),
    'Stored once and received': `${stored} of ${sent}`,
    'p99 against the floor': atMost(3, percentile(times[1], 99) / percentile(times[0], 99)),
  });
});
