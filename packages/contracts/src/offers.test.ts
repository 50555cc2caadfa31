import { OFFER_STATUSES, OFFER_TRANSITIONS, allowedMoves } from './offers';

test('every status can be reached from a question', () => {
  const reached = new Set(['enquiry']);
  for (const status of reached) {
    for (const { from, to } of Object.values(OFFER_TRANSITIONS)) if (from[status]) reached.add(to);
  }
  expect(reached).toEqual(new Set(OFFER_STATUSES));
});

const PAST = '2020-01-01T00:00:00Z';
const PLAIN = {
  action: null,
  expiresAt: null,
  suspended: false,
  disputableUntil: null,
  history: [],
};
const ours = { status: 'active', action: 'business' };
const theirs = { status: 'active', action: 'buyer' };

test.each([
  [{ status: 'enquiry' }, [], ['offer', 'withdraw'], []],
  [ours, ['counter', 'accept', 'reject'], ['withdraw'], []],
  [theirs, [], ['counter', 'accept', 'reject', 'withdraw'], []],
  [{ ...ours, suspended: true }, ['reject'], ['withdraw'], []],
  [{ ...ours, expiresAt: PAST }, [], [], []],
  [{ status: 'accepted' }, ['close', 'cancel', 'dispute'], ['dispute'], []],
  [{ status: 'closed' }, ['dispute'], ['dispute'], []],
  [{ status: 'closed', disputableUntil: PAST }, [], [], []],
  [{ status: 'conflict' }, [], [], ['close', 'cancel', 'restore']],
  [{ status: 'rejected', history: [{ move: 'reject' }] }, [], [], []],
  [{ status: 'rejected', history: [{ move: 'outbid' }] }, ['invite'], [], []],
  [{ status: 'cancelled' }, [], [], []],
])('%j lets the dealer %j, the buyer %j and the operator %j', (state, ...moves) => {
  const movers = ['business', 'buyer', 'operator'];
  expect(movers.map((mover) => allowedMoves({ ...PLAIN, ...state }, mover))).toEqual(moves);
});
