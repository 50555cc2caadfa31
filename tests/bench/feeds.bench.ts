import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo, startFeedServer, testVin } from '../support/feed-server';
import { market, system } from '../support/shared';

const ROWS = 100_000;
const RAW_BATCH = 1000;

const MODELS = [
  'Honda,Civic,EX,Sedan',
  'Ford,F-150,Lariat,Pickup',
  'Toyota,RAV4,XLE,SUV',
  'Subaru,Outback,Premium,Wagon',
  'Mazda,MX-5 Miata,Club,Convertible',
];
const COLOURS = ['Black', 'White', 'Silver', 'Blue', 'Red', 'Grey', 'Green'];
const HEADER =
  'VIN,Stock,Year,Make,Model,Trim,Body,Price,Cost,Mileage,Condition,Exterior Color,Interior Color,Transmission,Description,Photos\n';

/** The same on every run, and in no order that an index would like. */
const scrambled = (number, salt) => Math.imul(number + salt, 0x9e3779b1) >>> 0;

function rowOf(number) {
  const pick = (values, salt) => values[scrambled(number, salt) % values.length];
  const price = 5000 + (scrambled(number, 1) % 60_000);
  const description = `"Made-up car ${number}, with one owner, a full service record and new tyres. It has heated seats, a reversing camera, cruise control and two keys, and comes with a warranty of twelve months."`;
  const photos = [1, 2, 3]
    .map((side) => `https://photos.invalid/cars/${number}/${side}.jpg`)
    .join('|');
  const identity = [
    testVin((number * 7_654_321) % 10 ** 8),
    `S${number}`,
    2005 + (scrambled(number, 2) % 21),
  ];
  const figures = [price, price - 2000, scrambled(number, 3) % 200_000];
  return `${[...identity, pick(MODELS, 4), ...figures, 'Used', pick(COLOURS, 5), pick(COLOURS, 6), 'Automatic', description, photos].join()}\n`;
}

const fileOf = (numbers) => Buffer.from(HEADER + numbers.map(rowOf).join(''));

/** From the request to the end of the run, by the run's own clock, so that polling adds nothing. */
async function timedSync(dealer, url) {
  const start = Date.now();
  await ok(dealer.toggleSync(true, url));
  const run = await eventually(
    async () => {
      const latest = await dealer.latestRun();
      return latest.finishedAt !== null && latest;
    },
    { withinMs: 8 * 60_000, everyMs: 1000 },
  );
  expect(run.status).toBe('applied');
  return { counts: run.counts, seconds: (Date.parse(run.finishedAt) - start) / 1000 };
}

/** Upserts a dealership's cars by id, unordered, into an empty collection with the same indexes. */
function timedRawUpserts(dealer) {
  return system.withDatabase('vehicles', async (db) => {
    const [cars, copy] = [
      db.collection('vehicles'),
      db.collection('raw', { writeConcern: { w: 'majority' } }),
    ];
    await copy.createIndexes((await cars.indexes()).filter(({ name }) => name !== '_id_'));
    const documents = await cars.find({ businessId: dealer.id }).sort({ _id: 1 }).toArray();

    const start = performance.now();
    while (documents.length > 0) {
      const upserts = documents.splice(0, RAW_BATCH).map((car) => ({
        replaceOne: { filter: { _id: car._id }, replacement: car, upsert: true },
      }));
      await copy.bulkWrite(upserts, { ordered: false });
    }
    const seconds = (performance.now() - start) / 1000;
    expect(await copy.countDocuments()).toBe(ROWS);
    return seconds;
  });
}

function workerPeakMegabytes() {
  const status = readFileSync(`/proc/${system.state.pids['vehicles-worker']}/status`, 'utf8');
  return Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1024;
}

let feed;
beforeAll(async () => (feed = await startFeedServer()));
afterAll(() => feed.close());

test('a sync keeps up with the raw driver, and an unchanged one costs little', async () => {
  const [small, large] = await Promise.all([market.dealer(), market.dealer()]);
  const numbers = numbersTo(ROWS);
  const shuffled = numbers.toSorted((a, b) => scrambled(a, 7) - scrambled(b, 7));
  const load = loadavg()[0];

  const tenth = await timedSync(small, feed.serve(fileOf(numbers.slice(0, ROWS / 10))));
  const first = await timedSync(large, feed.serve(fileOf(numbers)));
  const again = await timedSync(large, feed.serve(fileOf(shuffled)));
  const peak = workerPeakMegabytes();
  const raw = await timedRawUpserts(large);

  const line = (what, seconds, ratio = '') =>
    `${what.padEnd(34)}${seconds.toFixed(1).padStart(6)} s  ${ratio}`;
  const ratio = (one, other, of) => `${(one / other).toFixed(2)} times ${of}`;
  process.stdout.write(
    [
      `Node.js ${process.version}, ${cpus().length} cores, load ${load.toFixed(1)} at the start`,
      line('Raw upserts of 100,000 cars', raw),
      line('First sync of 100,000 rows', first.seconds, ratio(first.seconds, raw, 'raw')),
      line(
        'The same rows, shuffled',
        again.seconds,
        ratio(again.seconds, first.seconds, 'the first'),
      ),
      line(
        'First sync of 10,000 rows',
        tenth.seconds,
        `100,000 take ${ratio(first.seconds, tenth.seconds, 'this')}`,
      ),
      `The worker peaked at ${peak.toFixed(0)} MB\n`,
    ].join('\n'),
  );

  expect([tenth.counts.created, first.counts.created, again.counts.unchanged]).toEqual([
    ROWS / 10,
    ROWS,
    ROWS,
  ]);
  expect(first.seconds / raw).toBeLessThanOrEqual(1.5);
  expect(again.seconds / first.seconds).toBeLessThanOrEqual(0.25);
  expect(first.seconds / tenth.seconds).toBeLessThanOrEqual(12);
  expect(peak).toBeLessThan(500);
});
