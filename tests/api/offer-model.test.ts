// Plays seeded rounds of up to four simultaneous moves against the real system. After each round,
// the car and its offers must be what the model gives for some order of the moves that succeeded.
import { OFFER_STATUSES } from '@forecourt/contracts';
import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { eventually } from '../support/eventually';
import { numbersTo } from '../support/feed-server';
import { actionsOn } from '../support/inventory';
import { act, ask, cancel, counter, dispute, inHours, resolve } from '../support/negotiation';
import { isLegal, newLot, outcomesOf, viewOf } from '../support/offer-model';
import { market, system } from '../support/shared';

const SEED = Number(process.env.MODEL_SEED ?? 6);
const [CARS, ROUNDS, BUYERS] = [5, 40, 3];
const REFUSALS = [404, 409, 429];

const MOVERS = {
  counter: ['business', 'buyer'],
  accept: ['business', 'buyer'],
  reject: ['business', 'buyer'],
  withdraw: ['buyer'],
  expire: ['clock'],
  close: ['business', 'operator'],
  cancel: ['business', 'operator'],
  dispute: ['business', 'buyer'],
  restore: ['operator'],
};
const CAR_MOVES = ['sellCar', 'relistCar', 'buyBackCar', 'deleteCar', 'restoreCar'];

/** The rest weigh 2. Without this a car would spend most rounds off sale, or with a single offer. */
const WEIGHTS = {
  offer: 12,
  counter: 8,
  accept: 6,
  cancel: 4,
  relistCar: 3,
  restoreCar: 5,
  sellCar: 1,
  deleteCar: 1,
};

const dice = fc.noBias(fc.nat(9999));
const draw = fc.record({ legal: dice, kind: dice, target: dice, amount: dice });
const game = fc.array(fc.noBias(fc.array(draw, { minLength: 1, maxLength: 4 })), {
  minLength: ROUNDS,
  maxLength: ROUNDS,
});

function possibleMoves(lot) {
  const openings = ['ask', 'offer'].flatMap((kind) =>
    numbersTo(BUYERS).map((number) => ({ kind, by: 'buyer', buyer: number - 1 })),
  );
  const standing = lot.offers.filter(
    ({ status }, index) =>
      index >= lot.offers.length - BUYERS ||
      ['enquiry', 'active', 'accepted', 'conflict'].includes(status),
  );
  const onOffers = standing.flatMap(({ id: offerId, buyer }) =>
    Object.entries(MOVERS).flatMap(([kind, movers]) =>
      movers.map((by) => ({ kind, by, buyer, offerId })),
    ),
  );
  const onCar = CAR_MOVES.map((kind) => ({ kind })).filter((move) => isLegal(lot, move));
  return [...openings, ...onOffers, ...onCar];
}

/** One move in four may be one that is illegal as the round begins. */
function movesFor(lot, draws) {
  const possible = possibleMoves(lot);
  const chosen = new Map();
  for (const { legal, kind, target, amount } of draws) {
    const moves = possible.filter((move) => legal % 4 === 0 || isLegal(lot, move));
    const kinds = [...new Set(moves.map((move) => move.kind))].flatMap((name) =>
      Array(WEIGHTS[name] ?? 2).fill(name),
    );
    const ofKind = moves.filter((move) => move.kind === kinds[kind % kinds.length]);
    chosen.set(ofKind[target % ofKind.length], 10_000 + amount);
  }
  return [...chosen].map(([move, amount]) => ({ ...move, amount }));
}

/** Runs the turn out, unless a move has just begun another. The sweep does the rest. */
async function runOut({ id, version }) {
  await system.withDatabase('offers-chat', (db) =>
    db
      .collection('offers')
      .updateOne({ _id: id, version, status: 'active' }, { $set: { expiresAt: inHours(-1) } }),
  );
  return { status: 202 };
}

function send({ dealer, buyers, operator, car, offers }, move) {
  const { kind, by, amount } = move;
  const [buyer, offer] = [buyers[move.buyer], offers.find(({ id }) => id === move.offerId)];
  if (by === 'clock') return runOut(offer);
  if (by === 'operator') return resolve(operator, offer, kind);
  if (kind === 'ask') return ask(buyer, car);
  if (kind === 'offer') return buyer.offer(car, amount);
  if (by === 'buyer')
    return act(buyer, offer, kind, kind === 'counter' ? { amount } : { reason: 'It is rusty.' });
  const { sell, relist, remove, restore } = actionsOn(dealer, car);
  return {
    counter: () => counter(dealer, offer, amount),
    accept: () => dealer.decide(offer, 'accepted'),
    reject: () => dealer.decide(offer, 'rejected'),
    close: () => dealer.close(offer),
    cancel: () => cancel(dealer, offer),
    dispute: () => dispute(dealer, offer),
    sellCar: sell,
    relistCar: relist,
    buyBackCar: () => relist('bought_back'),
    deleteCar: remove,
    restoreCar: restore,
  }[kind]();
}

async function look(table) {
  const { dealer, car } = table;
  const [offers, { sellingStatus, archived, numberOfOffers }] = await Promise.all([
    dealer.offersOn(car),
    dealer.car(car),
  ]);
  table.offers = offers;
  const entries = offers.map(({ id, status, action, amount, history }) => [
    id,
    { status, action, amount, lastMove: history.at(-1).move },
  ]);
  return { sellingStatus, archived, numberOfOffers, offers: Object.fromEntries(entries) };
}

const isOverdue = ({ expiresAt }) => expiresAt !== null && Date.parse(expiresAt) < Date.now();

/** Answers the model's lot after the round. */
async function playRound(table, lot, moves) {
  const answers = await Promise.all(moves.map((move) => send(table, move)));
  for (const [index, { status, data }] of answers.entries())
    Object.assign(moves[index], { status, id: data?.id });
  expect(answers.filter(({ status }) => status >= 300 && !REFUSALS.includes(status))).toEqual([]);

  // The vehicles service hears of a move a moment later, and the sweep comes once a second.
  return eventually(
    async () => {
      const seen = await look(table);
      expect(table.offers.filter(isOverdue)).toEqual([]);
      const made = moves.filter((move) =>
        move.by === 'clock'
          ? isLegal(lot, move) && seen.offers[move.offerId].status === 'expired'
          : move.status < 300,
      );
      // A move may lose a race, but only to one that wins it.
      if (moves.some((move) => isLegal(lot, move))) expect(made).not.toEqual([]);
      const outcomes = outcomesOf(lot, made);
      expect(outcomes.map(viewOf)).toContainEqual(seen);
      return outcomes.find((outcome) => isDeepStrictEqual(viewOf(outcome), seen));
    },
    { withinMs: 15_000, everyMs: 150 },
  );
}

async function play(rounds, statusesSeen) {
  const [operator, dealer, ...buyers] = await Promise.all([
    market.operator(),
    market.dealer(),
    ...numbersTo(BUYERS).map(() => market.buyer()),
  ]);
  const table = { operator, dealer, buyers, car: await dealer.addCar(), offers: [] };
  const played = [];
  let lot = newLot();
  for (const draws of rounds) {
    const moves = movesFor(lot, draws);
    played.push(moves);
    lot = await playRound(table, lot, moves).catch((error) => {
      const story = played.map((round) => JSON.stringify(round)).join('\n');
      throw new Error(`Seed ${SEED}, after these rounds:\n${story}\n\n${error.message}`);
    });
    expect(table.offers.filter(({ status }) => status === 'accepted').length).toBeLessThan(2);
    for (const { status } of table.offers) statusesSeen.add(status);
  }
}

test('whatever the sides and the clock do at once, a car has one winner and agrees with its offers', async () => {
  const statusesSeen = new Set();
  const games = fc.sample(game, { seed: SEED, numRuns: CARS });
  // Moves race within a car. All cars at once would only add load, until a request ran out of time.
  for (const rounds of games) await play(rounds, statusesSeen);
  expect(statusesSeen).toEqual(new Set(OFFER_STATUSES));
}, 240_000);
