import { formatDuration } from './figures';
import { namedRanges } from './ranges';

test('the named ranges reach back over the turn of a year', () => {
  expect(namedRanges(new Date(2031, 0, 3, 23, 59))).toMatchObject({
    'Last 7 days': { from: '2030-12-28', to: '2031-01-03' },
    'This month': { from: '2031-01-01', to: '2031-01-03' },
    'Last month': { from: '2030-12-01', to: '2030-12-31' },
  });
});

test.each([
  [0, '0 s'],
  [59.5, '1 min'],
  [3599, '1 h 0 min'],
  [5400, '1 h 30 min'],
  [86_399, '1 d 0 h'],
  [180_000, '2 d 2 h'],
])('%p seconds read as %s', (seconds, text) => {
  expect(formatDuration(seconds)).toBe(text);
});
