import { sign } from 'jsonwebtoken';
import { createPrivateKey } from 'node:crypto';
import { numbersTo } from '../support/feed-server';
import { Marketplace } from '../support/marketplace';
import { System } from '../support/system';
import { stockMarket } from './support/cars';
import { FIRST_PAGE, fetchPage, newestIds } from './support/list-page';
import { alternate, hangUp, inTurns, timed } from './support/load';
import { CpuProfile, pidsOf } from './support/processes';
import { seeded } from './support/random';
import { atLeast, median, report } from './support/report';
import { startRival, stopRivals } from './support/rivals';

const SESSIONS = 1000;
const CONNECTIONS = 32;
const ROUNDS = 8;
const CALLS_PER_TURN = 2000;

let system, dealers;

beforeAll(async () => {
  system = await System.start();
  dealers = await stockMarket(system, new Marketplace(system.url), SESSIONS);
});
afterAll(() => {
  hangUp();
  stopRivals();
  return system.dispose();
});

/** Makes each dealer a user of Feathers, and answers their tokens, signed by the same key. */
async function logInToFeathers() {
  const users = dealers.map(({ id }) => ({ _id: `user-${id}`, businessId: id }));
  await system.withDatabase('vehicles', ({ client }) =>
    client.db('rivals').collection('users').insertMany(users),
  );
  const key = createPrivateKey({
    key: Buffer.from(system.secrets.JWT_PRIVATE_KEY, 'base64url'),
    format: 'der',
    type: 'pkcs8',
  });
  return users.map(({ _id }) => sign({}, key, { algorithm: 'RS256', subject: _id }));
}

async function lineUp() {
  const [bare, peer] = await Promise.all(
    ['bare-http', 'feathers'].map((name) => startRival(name, system)),
  );
  const ownTokens = dealers.map(({ token }) => token);
  const contestant = (name, url, pids, tokens = ownTokens) => {
    const cpu = new CpuProfile({ ...pids, ...pidsOf(system, 'mongodb') });
    return { name, cpu, fetch: (index) => fetchPage(url, dealers[index], tokens[index]) };
  };
  const [service, gateway] = [
    system.state.addresses.VEHICLES_URL,
    `http://127.0.0.1:${system.port}`,
  ];
  return [
    contestant('Bare node:http', bare.url, { server: bare.pid }),
    contestant(
      'Feathers',
      `${peer.url}/vehicles?$limit=20&$sort[_id]=-1`,
      { server: peer.pid },
      await logInToFeathers(),
    ),
    contestant('The service', service + FIRST_PAGE, pidsOf(system, 'vehicles')),
    contestant('Through the gateway', gateway + FIRST_PAGE, pidsOf(system, 'gateway', 'vehicles')),
  ];
}

/** Also warms it up. */
const expectWholePages = (contestant) =>
  inTurns([...dealers, ...dealers], CONNECTIONS, async (dealer, turn) => {
    const body = JSON.parse((await contestant.fetch(turn % SESSIONS)).bytes);
    expect((body.data ?? body).map((car) => car.id ?? car._id)).toEqual(newestIds(dealer));
  });

async function callsPerSecond({ cpu, fetch }, round) {
  const { below } = seeded(`sessions ${round}`);
  const sessions = numbersTo(CALLS_PER_TURN).map(() => below(SESSIONS));
  const ms = await cpu.during(CALLS_PER_TURN, () =>
    timed(() => inTurns(sessions, CONNECTIONS, fetch)),
  );
  return (CALLS_PER_TURN * 1000) / ms;
}

test('a signed-in page of 20 cars with its total, against Feathers and the bare driver', async () => {
  const contestants = await lineUp();
  for (const contestant of contestants) await expectWholePages(contestant);
  const rates = await alternate(contestants, ROUNDS, callsPerSecond);

  const [floor, peer, service, gateway] = rates;
  const ratio = (one, other) => median(one.map((rate, round) => rate / other[round]));
  const lines = contestants.map(({ name, cpu }, index) => {
    const figures = [median, (all) => Math.min(...all), (all) => Math.max(...all)];
    const [middle, least, most] = figures.map((of) => Math.round(of(rates[index])));
    return [name, `${middle} a second (${least} to ${most}). ${cpu}`];
  });
  report('A page of 20 of 100,000 cars, over 1,000 sessions', {
    ...Object.fromEntries(lines),
    'The service against Feathers': atLeast(1, ratio(service, peer)),
    'The gateway against the floor': atLeast(0.65, ratio(gateway, floor)),
  });
});
