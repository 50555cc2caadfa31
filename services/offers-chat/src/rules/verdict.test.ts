import { thresholdsOf, verdictOn } from './verdict';

const rules = (declineBelow = null, counterAt = null) => ({ declineBelow, counterAt });

test.each([
  ['per cents round up to a dollar', rules(), 19_999_00, rules(16_000_00, 19_000_00)],
  ['per cents need a price', rules(), null, rules()],
  ["one rule of the car's replaces both", rules(5000_00), 20_000_00, rules(5000_00)],
  ["a car's own rules need no price", rules(null, 9000_00), null, rules(null, 9000_00)],
  ['a price cut caps them', rules(9000_00, 9500_00), 8000_00, rules(8000_00, 8000_00)],
])('%s', (_name, own, askingCents, expected) => {
  expect(thresholdsOf({ own, dealership: rules(80_00, 95_00) }, askingCents)).toEqual(expected);
});

test.each([
  [799, { move: 'reject' }],
  [800, { move: 'counter', amountCents: 950 }],
  [949, { move: 'counter', amountCents: 950 }],
  [950, null],
  [5000, null],
])('a figure of %d gets %j', (cents, verdict) => {
  expect(verdictOn(cents, rules(800, 950))).toEqual(verdict);
});
