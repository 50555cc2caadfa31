import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '../../../../../tests/support/eventually';
import { referenceVins } from '../../../../../tests/support/reference-vins';
import { builtDecoder } from '../testing/built-decoder';
import { VPIC_DATA_PATH } from './offline-decoder';

const ACCORD = '1HGCM82633A004352';

describe('what it reads', () => {
  const decoder = builtDecoder();
  afterAll(() => decoder.onApplicationShutdown());

  test.each([
    ['an electric car', '5YJ3E1EA7KF317000', { year: '2019', fuel_type: 'Electric', engine: null }],
    ['a make in capitals', '7FCTGAAA5NN003245', { make: 'Rivian', model: 'R1T', style: 'Pickup' }],
    ['a heavy truck, whose year has no marker', '1XKYDP9XXFJ440749', { year: '2015' }],
    ['a trailer', '1JJV532D9JL178490', { year: '2018', style: 'Trailer' }],
    ['the first eight characters', '1HGCM826', { year: null, make: 'Honda', model: 'Accord' }],
    ['a European car', 'WVWZZZ1KZAW123456', { year: null, make: 'Volkswagen', model: null }],
    ["a 1970 Dodge that begins with Suzuki's code", 'JS23U0B123456', { year: null, make: null }],
  ])('%s', async (_name, vin, expected) => {
    expect(await decoder.decode(vin)).toMatchObject(expected);
  });

  (referenceVins ? test : test.skip)(
    'real cars: 99% of years and 98% of makes (set FORECOURT_REFERENCE_DIR)',
    async () => {
      const found = await Promise.all(referenceVins.map(({ vin }) => decoder.decode(vin)));
      const shareRight = (field) =>
        referenceVins.filter(
          (vehicle, at) => vehicle[field].toLowerCase() === found[at][field]?.toLowerCase(),
        ).length / referenceVins.length;
      expect(shareRight('year')).toBeGreaterThanOrEqual(0.99);
      expect(shareRight('make')).toBeGreaterThanOrEqual(0.98);
    },
  );
});

describe('its process', () => {
  let decoder;
  afterEach(() => decoder.onApplicationShutdown());

  test('starts on first use, stops when idle and starts again', async () => {
    decoder = builtDecoder({ idleMs: 50 });
    expect(decoder.pid).toBeUndefined();
    expect((await decoder.decode(ACCORD)).model).toBe('Accord');
    const { pid } = decoder;
    await eventually(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));
    expect((await decoder.decode(ACCORD)).model).toBe('Accord');
  });

  test('fails those who wait when it is killed, and the next call gets a new one', async () => {
    decoder = builtDecoder();
    const interrupted = decoder.decode(ACCORD);
    process.kill(decoder.pid, 'SIGKILL');
    await expect(interrupted).rejects.toThrow();
    expect((await decoder.decode(ACCORD)).model).toBe('Accord');
  });

  test('says why when the data is missing or damaged, and recovers', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'forecourt-test-'));
    const dataPath = join(folder, 'vpic.sqlite');
    decoder = builtDecoder({ dataPath });
    try {
      await expect(decoder.decode(ACCORD)).rejects.toThrow('ENOENT');

      writeFileSync(dataPath, 'A damaged file');
      const calls = await Promise.allSettled([decoder.decode(ACCORD), decoder.decode(ACCORD)]);
      const failure = { reason: { message: expect.stringContaining('not a database') } };
      expect(calls).toMatchObject([failure, failure]);

      rmSync(dataPath);
      symlinkSync(VPIC_DATA_PATH, dataPath);
      expect((await decoder.decode(ACCORD)).model).toBe('Accord');
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});
