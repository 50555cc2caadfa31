import { OFFER_STATUSES, OFFER_TRANSITIONS, allowedMoves } from './offers';

test('every status can be reached from a new offer', () => {
  const reached = new Set(['active']);
  for (const status of reached) {
    for (const { from, to } of Object.values(OFFER_TRANSITIONS))
      if (from === status) reached.add(to);
  }
  expect(reached).toEqual(new Set(OFFER_STATUSES));
});

test.each([
  ['active', 'business', 'business', ['accept', 'reject']],
  ['active', 'business', 'buyer', []],
  ['accepted', null, 'business', ['close']],
  ['accepted', null, 'buyer', []],
  ['rejected', null, 'business', []],
  ['closed', null, 'business', []],
])('an offer that is %s and waits for %s lets the %s %j', (status, action, side, moves) => {
  expect(allowedMoves({ status, action }, side)).toEqual(moves);
});
