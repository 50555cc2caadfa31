import fc from 'fast-check';
import iconv from 'iconv-lite';
import { FeedError } from '.';
import { csv, inChunks, rowsOf, vehiclesOf } from './testing/read';

const RUNS = { seed: 20_240_301, numRuns: 200 };

const words = fc
  .array(
    fc.constantFrom('Aero', 'coupé', '20"', '"new"', 'it’s', '€5', 'a,b', 'c;d', 'e|f', '<5k'),
    {
      minLength: 1,
      maxLength: 4,
    },
  )
  .map((list) => list.join(' '));

const car = fc.record({
  year: fc.integer({ min: 1950, max: 2030 }),
  make: words,
  description: fc.array(words, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n')),
  priceCents: fc.option(fc.integer({ min: 10_000, max: 900_000_000 })),
  odometer: fc.record({ value: fc.nat(2_000_000), unit: fc.constantFrom('mi', 'km') }),
  photoUrls: fc.uniqueArray(
    fc.nat(99).map((id) => `https://p.invalid/w_1,h_2/${id}`),
    { maxLength: 3 },
  ),
});

const form = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
  addBOM: fc.boolean(),
  quoteAll: fc.boolean(),
  locale: fc.constantFrom('en-US', 'de-DE', 'de-CH', 'en-IN'),
  useGrouping: fc.boolean(),
  padding: fc.constantFrom('', '  '),
  photoMark: fc.constantFrom(',', '|', '; ', ' '),
  headings: fc.constantFrom(
    ['Stock #', 'Year', 'Make', 'Description', 'Price', 'Odometer', 'Photos', 'Cost'],
    ['STOCK_NO', 'MODELYEAR', 'MAKE', 'COMMENTS', 'RETAIL', 'MILEAGE', 'IMAGE_URLS', 'INVOICE'],
  ),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 }),
  above: fc.constantFrom([], [['Inventory, March'], []]),
  below: fc.constantFrom([], [[], ['Total', '', '', '', '123456']]),
});

const chunkSizes = fc.array(fc.integer({ min: 1, max: 300 }), { maxLength: 5 });

function write(cars, { locale, useGrouping, padding, ...form }) {
  const number = (value) => padding + value.toLocaleString(locale, { useGrouping });
  const rows = cars.map((car) => [
    car.stockNumber,
    String(car.year),
    car.make,
    car.description,
    number((car.priceCents ?? 0) / 100),
    `${number(car.odometer.value)} ${car.odometer.unit}`,
    car.photoUrls.join(form.photoMark),
    '777',
  ]);
  const table = [form.headings, ...rows].map((cells) => form.order.map((index) => cells[index]));
  const lines = [...form.above, ...table, ...form.below];
  const text = csv(lines, form.delimiter, form.lineEnd, form.quoteAll);
  return iconv.encode(text, form.encoding, { addBOM: form.addBOM });
}

const inventory = fc
  .array(car, { maxLength: 30, size: 'max' })
  .map((cars) => cars.map((details, index) => ({ ...details, stockNumber: `S${index}` })));

async function readsOrRefuses(bytes) {
  try {
    return await rowsOf(bytes);
  } catch (error) {
    if (error instanceof FeedError) return error.message;
    throw error;
  }
}

test('any inventory, in any form and any chunks, reads back the same', () =>
  fc.assert(
    fc.asyncProperty(inventory, form, chunkSizes, async (cars, form, sizes) => {
      expect(await vehiclesOf(inChunks(write(cars, form), sizes))).toMatchObject(cars);
    }),
    RUNS,
  ));

test('arbitrary bytes give rows or a FeedError, whatever their chunks', () => {
  const start = fc.constantFrom('', 'Stock,Make,Price,Photos\n');
  const csvLike = fc.string({
    unit: fc.constantFrom(...'",,\n\r a1.\0é<'),
    maxLength: 200,
    size: 'max',
  });
  const rest = fc.oneof(fc.uint8Array({ maxLength: 300, size: 'max' }), csvLike);
  return fc.assert(
    fc.asyncProperty(start, rest, chunkSizes, async (start, rest, sizes) => {
      const file = Buffer.concat([Buffer.from(start), Buffer.from(rest)]);
      expect(await readsOrRefuses(inChunks(file, sizes))).toEqual(await readsOrRefuses(file));
    }),
    { ...RUNS, numRuns: 500 },
  );
});
