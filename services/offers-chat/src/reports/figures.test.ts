import { figuresOf } from './figures';

const NONE = { views: [], offers: [], sales: [] };

test.each([
  [[], null],
  [[null], null],
  [[0, null], 0],
  [[900, 5, 60], 60],
  [[100, 9, 86_400, 20, null], 60],
])('replies after %j seconds have the median %p', (seconds, median) => {
  const offers = seconds.map((replySeconds) => ({ amount: 1, replySeconds }));
  expect(figuresOf({ ...NONE, offers }).medianReplySeconds).toBe(median);
});

test('each currency is added up by itself, to the cent', () => {
  const sales = [
    { amount: 0.1, currency: 'USD', percentOfAsking: 90 },
    { amount: 7000, currency: 'CAD', percentOfAsking: 95.5 },
    { amount: 0.2, currency: 'USD', percentOfAsking: null },
    { amount: null, currency: 'EUR', percentOfAsking: null },
  ];
  expect(figuresOf({ ...NONE, sales })).toMatchObject({
    sales: 4,
    revenue: [
      { amount: 7000, currency: 'CAD' },
      { amount: 0.3, currency: 'USD' },
    ],
    percentOfAsking: 92.8,
  });
});
