import { ok } from '../support/client';
import { referenceVins } from '../support/reference-vins';
import { Marketplace } from '../support/marketplace';
import { System } from '../support/system';
import { atMost, latencies, percentile, report } from './support/report';

const P95_BUDGET_MS = 50;

const MODELS = [
  { prefix: '1HGCM82633A', year: '2003', make: 'Honda' },
  { prefix: '1FTFW1E85MF', year: '2021', make: 'Ford' },
  { prefix: '5YJ3E1EA7KF', year: '2019', make: 'Tesla' },
  { prefix: 'KM8K2CAB4PU', year: '2023', make: 'Hyundai' },
  { prefix: '1XKYDP9XXFJ', year: '2015', make: 'Kenworth' },
];

const madeUpCars = () =>
  MODELS.flatMap(({ prefix, ...car }) =>
    Array.from({ length: 200 }, (_, serial) => ({ ...car, vin: prefix + (100_000 + serial) })),
  );

let system;
beforeAll(async () => (system = await System.start()));
afterAll(() => system.dispose());

// The decoder keeps no results, and no VIN is asked for twice.
test('decoding VINs through the gateway', async () => {
  const cars = referenceVins || madeUpCars();
  const dealer = await new Marketplace(system.url).dealer();
  const times = [];
  const right = { year: 0, make: 0 };

  for (const car of cars) {
    const start = performance.now();
    const found = await ok(dealer.get('/vehicle/business/decode-vin', { vin: car.vin }));
    times.push(performance.now() - start);

    expect(found.vin).toBe(car.vin.toUpperCase());
    for (const field of ['year', 'make']) {
      if (found.specification[field]?.toLowerCase() === car[field].toLowerCase()) right[field]++;
    }
  }

  report(`${cars.length} ${referenceVins ? 'real' : 'made-up'} VINs, one at a time`, {
    Right: `year ${right.year}, make ${right.make}`,
    'First, which starts the decoder': `${times[0].toFixed(1)} ms`,
    All: latencies(times, 50, 95, 99),
    'p95 in ms': atMost(P95_BUDGET_MS, percentile(times, 95)),
  });

  expect(right.year / cars.length).toBeGreaterThanOrEqual(0.99);
  expect(right.make / cars.length).toBeGreaterThanOrEqual(0.98);
});
