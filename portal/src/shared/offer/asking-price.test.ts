import { compareWithAsking } from './asking-price';

test.each([
  [12_500, 14_000, '$1,500 below the $14,000 asked'],
  [14_000.1, 14_000, '$0.10 above the $14,000 asked'],
  [14_000, 14_000, 'The full asking price'],
  [null, 14_000, 'No offer yet on the $14,000 asked'],
  [14_000, null, 'No asking price'],
])('an offer of %p against %p reads %p', (amount, askingPrice, text) => {
  expect(compareWithAsking({ amount, currency: 'USD', vehicle: { askingPrice } })).toBe(text);
});
