import fc from 'fast-check';
import { LIMITS } from './limits';
import { fromCents, toCents } from './quantities';

test('every sum of money survives the trip through a decimal number', () => {
  const sums = fc.integer({ min: 0, max: LIMITS.amount * 100 });
  fc.assert(
    fc.property(sums, (cents) => toCents(JSON.parse(JSON.stringify(fromCents(cents)))) === cents),
    { seed: 1, numRuns: 2000 },
  );
});
