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

test('a price that has changed since the offer is named beside the first one', () => {
  const vehicle = { askingPrice: 13_000, firstAskingPrice: 14_000 };
  expect(compareWithAsking({ amount: 12_500, currency: 'USD', vehicle })).toBe(
    '$500 below the $13,000 asked (was $14,000)',
  );
});
