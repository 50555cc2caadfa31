import { LIMITS, MEGABYTE } from '@forecourt/contracts';
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readAll, refusalOf } from '../testing/read';
import { zip } from '../testing/workbook';

const CARS = 'Stock,Make,Price\nA,Saab,6500\n';
const DIRECTORY_ENTRY = Buffer.from('PK\x01\x02');

/** A zip of one file, with a number in its directory entry changed. */
function forged(file, offset, value) {
  const archive = zip({ 'cars.csv': file });
  archive.writeUInt32LE(value, archive.lastIndexOf(DIRECTORY_ENTRY) + offset);
  return archive;
}
const [FLAGS, SIZE] = [8, 24];

test.each([
  ['gzipped', gzipSync(CARS)],
  [
    'gzipped',
    Buffer.concat([gzipSync(CARS.slice(0, 20)), gzipSync(CARS.slice(20)), Buffer.alloc(99_999)]),
  ],
  ['gzipped, "cars.gz" in a zip', zip({ 'cars.gz': gzipSync(CARS) })],
  [
    '"out/cars.json" in a zip',
    zip({
      'out/': '',
      '__MACOSX/out/._cars.json': CARS,
      'out/.DS_Store': CARS,
      'README.txt': CARS,
      'hours.txt': 'Open 9 to 5',
      'A.jpg': 'photo',
      'out/cars.json': CARS,
    }),
  ],
])('CSV, %s (%#)', async (wrappers, file) => {
  expect(await readAll(file)).toMatchObject({
    format: `CSV with commas, UTF-8, ${wrappers}`,
    vehicles: [{ priceCents: 650_000 }],
  });
});

test.each([
  [
    'two inventories',
    zip({ 'new.csv': CARS, 'used.txt': CARS }),
    /several.*"new.csv" and "used.txt"/,
  ],
  ['only photos', zip({ 'a.jpg': 'x', 'b.jpg': 'x' }), /holds only "a.jpg" and "b.jpg"/],
  ['nothing', zip({}), /zip is empty/],
  [
    'another office document',
    zip({ mimetype: 'ods', 'content.xml': '<a/>' }),
    /Save the inventory as XLSX/,
  ],
  ['a password', forged(CARS, FLAGS, 0x80001), /has a password/],
  [
    'a changed byte',
    Buffer.from(zip({ a: CARS }, 0).toString('latin1').replace('6500', '6600'), 'latin1'),
    /damaged/,
  ],
  ['a cut zip', zip({ a: CARS }).subarray(0, -9), /zip file is damaged or was cut short/],
  [
    'a gzip cut after its last row',
    gzipSync(CARS).subarray(0, -4),
    /gzip file is damaged or was cut/,
  ],
  ['archives without end', gzipSync(gzipSync(gzipSync(gzipSync(CARS)))), /only once/],
  ['a zip that says it unpacks huge', forged(CARS, SIZE, LIMITS.feed.bytes + 1), /512 MB unpacked/],
  ['a zip that hides its size', forged(CARS.repeat(10_000), SIZE, 100), /damaged/],
  [
    'layers that are huge together',
    gzipSync(forged(CARS, SIZE, LIMITS.feed.bytes - 10)),
    /512 MB unpacked/,
  ],
])('%s is refused', async (_, file, message) => {
  expect(await refusalOf(file)).toMatch(message);
});

test('a gzip that unpacks without end is stopped at the limit', async () => {
  const megabyte = gzipSync(Buffer.alloc(MEGABYTE));
  async function* endlessZip() {
    yield gzipSync('PK\x03\x04');
    for (;;) yield megabyte;
  }
  expect(await refusalOf(endlessZip())).toMatch(/512 MB unpacked/);
});

test('no temporary file stays open, whether the file is read or refused', async () => {
  const openFiles = () => readdirSync('/dev/fd').length;
  const before = openFiles();
  await readAll(zip({ 'cars.json': '[{"stock":"A","make":"Saab"}]' }));
  await refusalOf(zip({ 'cars.json': '[{"stock":"A","make":' }));
  expect(openFiles()).toBe(before);
});
