import { currentMonth, priceThisMonth } from './terms.service';

test.each([
  ['a first price applies at once', 4900, undefined, 4900],
  ['a change waits for the next month', 5900, currentMonth(), 4900],
  ['a change from an earlier month applies', 5900, '2000-01', 5900],
  ['clearing the price applies at once', null, currentMonth(), null],
])('%s', (_what, groupPriceCents, month, cents) => {
  expect(priceThisMonth({ groupPriceCents, heldPrice: month && { month, cents: 4900 } })).toBe(
    cents,
  );
});
