import { readFigure } from './typed-figures';

test.each([
  ['45000', 45_000],
  ['45,000', 45_000],
  [' $ 45\u00A0000 ', 45_000],
  ["45'000", 45_000],
  ['４５０００', 45_000],
  ['1.250.000', 1_250_000],
  ['12.500,50', 12_500.5],
  ['12 500,5', 12_500.5],
  ['12,500.50', 12_500.5],
  ['18500.0000', 18_500],
  ['0.500', 0.5],
  ['.5', 0.5],
  ['-$500', -500],
  ['-0', 0],
])('%p is %p', (typed, value) => {
  expect(readFigure(typed, 2)).toEqual({ value });
});

test.each([
  ['45.000', 3, 'In 45.000, the dot could mark thousands or decimals. Type 45,000 or 45.'],
  ['$12.500', 2, 'In 12.500, the dot could mark thousands or decimals. Type 12,500 or 12.5.'],
  ['45.123', 3, 'In 45.123, the dot could mark thousands or decimals. Type 45,123.'],
  ['1.500', 0, 'In 1.500, the dot could mark thousands or decimals. Type 1,500.'],
  ['45,00', 0, 'In 45,00, the comma could mark thousands or decimals. Leave it out.'],
  [
    '0,500',
    2,
    'In 0,500, the comma could mark thousands or decimals. Leave it out, and use a dot for decimals.',
  ],
])('%p with %p decimals is not guessed at', (typed, decimals, ambiguity) => {
  expect(readFigure(typed, decimals)).toEqual({ ambiguity });
});

test.each(['', '$', '.', '12k', '1e5', '1.2.3', '12,500,00', '1.2345'])('%p is no sum', (typed) => {
  expect(readFigure(typed, 2)).toEqual({});
});

test('a coordinate has no thousands', () => {
  expect(readFigure('-39.529', Infinity)).toEqual({ value: -39.529 });
});
