import { gzipSync } from 'node:zlib';
import { LIMITS } from '@forecourt/contracts';
import { readFeed } from '.';
import { DEFAULTS, refusalOf, rowsOf } from './testing/read';

const HEADER = 'VIN,Stock,Make,Model,Price\n';
const VIN = 'YS3DD35N2V2000001';
const verdicts = async (file) => (await rowsOf(file)).map(({ kind, row, key }) => [kind, row, key]);

async function* endless(start, repeated, onClose = () => {}) {
  try {
    yield Buffer.from(start);
    for (;;) yield Buffer.from(repeated);
  } finally {
    onClose();
  }
}

describe('keys', () => {
  test('the first of a repeated car wins, and the second names its line', async () => {
    const rows = await rowsOf(
      `${HEADER}${VIN},A,Saab,900,1000\n${VIN.toLowerCase()},A2,Saab,900,2000\n,B,Saab,99,3000\n`,
    );
    expect(rows).toMatchObject([
      { kind: 'vehicle', row: 2, key: `vin:${VIN}`, vehicle: { priceCents: 100_000 } },
      { kind: 'rejected', row: 3, key: `vin:${VIN}`, message: expect.stringMatching(/line 2/) },
      { kind: 'vehicle', row: 4, key: 'stock:B', vehicle: { title: 'Saab 99' } },
    ]);
  });

  test.each(['N/A', 'TBD', 'tbd001', '0', '0'.repeat(17), 'X'.repeat(17), 'See dealer', '#DIV/0!'])(
    '%s is no VIN',
    async (vin) => {
      expect(await rowsOf(`${HEADER}${vin},A,Saab,900,1000\n`)).toMatchObject([
        { key: 'stock:A', vehicle: { vin: null } },
      ]);
    },
  );

  test("the feed's own id serves when there is no stock number", async () => {
    expect(await verdicts('id,stock,make\n71,A,Saab\n72,,Saab\n')).toEqual([
      ['vehicle', 2, 'stock:A'],
      ['vehicle', 3, 'stock:72'],
    ]);
  });

  test.each([
    ['', /no VIN, stock number or id/],
    ['#REF!', /no VIN, stock number or id/],
    ['1.23457E+11', /rounded by a spreadsheet/],
    ['7'.repeat(LIMITS.shortText + 1), /longer than the limit/],
  ])('an unusable stock number is no key (%#)', async (stock, message) => {
    expect(await rowsOf(`${HEADER},${stock},Saab,900,1000\n`)).toMatchObject([
      { kind: 'rejected', key: null, message: expect.stringMatching(message) },
    ]);
  });
});

describe('a file that cannot be used', () => {
  test.each([
    ['no bytes', '', /empty/],
    ['only blanks', '\uFEFF \r\n', /empty/],
    ['a web page', '\n<!DOCTYPE html><title>Sign in</title>', /^This link is a web page/],
    ['XHTML', '<?xml version="1.0"?><html xmlns="x"></html>', /^This link is a web page/],
    ['XML', '<?xml version="1.0"?><rss><title>Cars</title></rss>', /is XML, and only delimited/],
    ['UTF-16 XML', Buffer.from('\uFEFF<listings/>', 'utf16le'), /is XML/],
    ['JSON', '[\n {"vin": "1"}]', /is JSON/],
    ['zip', 'PK\x03\x04....cars.csv', /zip archive/],
    ['XLSX', 'PK\x03\x04....[Content_Types].xml', /XLSX/],
    ['gzip', gzipSync(HEADER), /gzip archive/],
    ['binary', Buffer.from([1, 2, 3, 0, 200, 7, 65, 66]), /binary data/],
    ['no header', `${VIN},A,Saab,900,1000\n`, /No header row.*YS3DD/],
    ['no key column', 'Cars\nYear,Make,Model\n', /line 2 has no VIN, stock number or id/],
    ['no name column', 'VIN,Price\n', /no make, model or title/],
    ['a cut between values', `${HEADER},A,Saab,900,1000\n,B,Sa`, /line 3.*cut short/],
    ['a cut inside quotes', `${HEADER}\n,A,Saab,900,"1,0`, /line 3.*cut short/],
  ])('%s', async (_, file, message) => {
    expect(await refusalOf(file)).toMatch(message);
  });

  test.each([HEADER, HEADER.trim()])('a header with no rows is not one', async (file) => {
    expect(await rowsOf(file)).toEqual([]);
  });
});

describe('limits', () => {
  test.each([
    ['letters', '', 'x'],
    ['separators', '', ','],
    ['accents', '', 'é'],
    ['quoted lines', '"', 'x\n'],
  ])('an endless record of %s', async (_, start, filler) => {
    const file = endless(`${HEADER},A,Saab,${start}`, filler.repeat(10_000));
    expect(await refusalOf(file)).toMatch(/larger than the limit of 1 MB/);
  });

  test('a record may be as large as the limit', async () => {
    const file = (size) => `Stock,Make,Notes\n${'A,Saab,'.padEnd(size - 1, 'x')}\n`;
    expect(await rowsOf(file(LIMITS.feed.recordBytes))).toHaveLength(1);
    expect(await refusalOf(file(LIMITS.feed.recordBytes + 1))).toMatch(/record on line 2/);
  });

  test('rows', async () => {
    const rows = readFeed(endless('Stock,Make\n', 'A,Saab\n'.repeat(1000)), DEFAULTS);
    let count = 0;
    const drain = async () => {
      while (!(await rows.next()).done) count++;
    };
    await expect(drain()).rejects.toThrow(/limit of 250,000 rows/);
    expect(count).toBe(LIMITS.feed.rows);
  });
});

describe('the source', () => {
  test.each([0, 20_000])('has its error passed on, after %i rows', async (count) => {
    const failure = new Error('404');
    async function* failing() {
      yield Buffer.from(HEADER + ',A,Saab,900,1\n'.repeat(count));
      throw failure;
    }
    await expect(rowsOf(failing())).rejects.toBe(failure);
  });

  test('is released when the consumer stops, and when the file is refused', async () => {
    const closed = jest.fn();
    const rows = readFeed(endless(HEADER, ',A,Saab,900,1\n'.repeat(100), closed), DEFAULTS);
    await rows.next();
    await rows.return();
    expect(closed).toHaveBeenCalledTimes(1);
    await refusalOf(endless('<html>', 'x'.repeat(1000), closed));
    expect(closed).toHaveBeenCalledTimes(2);
  });
});
