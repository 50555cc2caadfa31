import { cpus, loadavg } from 'node:os';
import { ok } from '../support/client';
import { referenceVins } from '../support/reference-vins';
import { market } from '../support/shared';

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

// The decoder keeps no results, and no VIN is asked for twice.
test(`decoding through the gateway has a p95 under ${P95_BUDGET_MS} ms`, async () => {
  const cars = referenceVins || madeUpCars();
  const dealer = await market.dealer();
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

  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (rank) => sorted[Math.ceil((rank / 100) * sorted.length) - 1];
  const ms = (time) => `${time.toFixed(1)} ms`;
  process.stdout.write(
    [
      `${cars.length} ${referenceVins ? 'real' : 'made-up'} VINs, one at a time`,
      `Node.js ${process.version}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`,
      `Right: year ${right.year}, make ${right.make}`,
      `First, which starts the decoder: ${ms(times[0])}`,
      `${[50, 95, 99].map((rank) => `p${rank} ${ms(percentile(rank))}`).join(', ')}\n`,
    ].join('\n'),
  );

  expect(right.year / cars.length).toBeGreaterThanOrEqual(0.99);
  expect(right.make / cars.length).toBeGreaterThanOrEqual(0.98);
  expect(percentile(95)).toBeLessThan(P95_BUDGET_MS);
});
