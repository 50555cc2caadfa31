import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refusalOf, rowsOf } from './testing/read';

// Real exports, which belong to their dealers and so are kept outside the project.
const folder = process.env.FORECOURT_REFERENCE_DIR;

const REFUSED = {
  'frazer-dodah-headerless.csv': /No header row was found/,
  'meta-listings.xml': /is XML, and only delimited text/,
  'dealercom-widget.json': /is JSON, and only delimited text/,
};

function summarise(vehicle) {
  return {
    ...vehicle,
    price: vehicle.priceCents === null ? null : vehicle.priceCents / 100,
    odometer: vehicle.odometer?.value ?? null,
    odometerUnit: vehicle.odometer?.unit,
    photoCount: vehicle.photoUrls.length,
  };
}

if (folder) {
  const expected = JSON.parse(readFileSync(join(folder, 'feeds/expected.json'), 'utf8'));
  const open = (name) => createReadStream(join(folder, 'feeds/files', name));

  test.each(Object.keys(expected).filter((name) => !(name in REFUSED)))(
    '%s gives the expected vehicles',
    async (name) => {
      const rows = await rowsOf(open(name));
      const cars = rows.filter((row) => row.kind === 'vehicle');
      expect(rows).toHaveLength(expected[name].rowsInFile);
      expect(cars.map((row) => summarise(row.vehicle))).toMatchObject(expected[name].vehicles);
      expect(cars.flatMap((row) => row.warnings)).toEqual([]);
    },
  );

  test.each(Object.entries(REFUSED))('%s is refused with its reason', async (name, reason) => {
    expect(await refusalOf(open(name))).toMatch(reason);
  });
} else {
  test.skip('real exports give the expected vehicles (set FORECOURT_REFERENCE_DIR)', () => {});
}
