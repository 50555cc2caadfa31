import { ok } from '../support/client';
import { market } from '../support/shared';

let dealer;
beforeAll(async () => (dealer = await market.dealer()));

const decode = (vin) => dealer.get('/vehicle/business/decode-vin', { vin });

const ACCORD = { year: '2003', make: 'Honda', model: 'Accord' };

test('a VIN is decoded with no key and no network', async () => {
  expect(await ok(decode('1FTFW1E85MFA12345'))).toMatchObject({
    specification: { year: '2021', make: 'Ford', model: 'F-150', engine: '3.5L V6 Turbo' },
  });
  expect(await ok(decode('1HGCM82633A004352'))).toEqual({
    vin: '1HGCM82633A004352',
    warnings: [],
    specification: {
      ...ACCORD,
      trim_level: 'EX-V6',
      fuel_type: 'Gasoline',
      engine: 'V6',
      made_in: 'United States',
      style: 'Coupe',
      transmission: null,
      drive_type: null,
      highway_mileage: null,
      city_mileage: null,
    },
  });
});

test.each([
  [' i1hgcm-82633 a004352', '1HGCM82633A004352', []],
  ['1HGCM82643A004352', '1HGCM82643A004352', [/check digit/]],
  ['1HGCM82633AOO4352', '1HGCM82633AOO4352', [/Did you mean 1HGCM82633A004352/]],
  ['1HGCM82633A00435', '1HGCM82633A00435', [/this one has 16/]],
])('"%s" is still decoded', async (entered, vin, warnings) => {
  expect(await ok(decode(entered))).toMatchObject({
    vin,
    specification: ACCORD,
    warnings: warnings.map((pattern) => expect.stringMatching(pattern)),
  });
});

test.each(['ZZZZZZZZZZZZZZZZZ', '12345678901234567', "1'; DROP TABLE makers", 'ЖЖЖ'])(
  '"%s" cannot be decoded',
  async (vin) => {
    expect(await decode(vin)).toMatchObject({
      status: 422,
      error: { message: 'Unable to decode vin' },
    });
  },
);

test('a VIN is required', async () => {
  const calls = [dealer.get('/vehicle/business/decode-vin'), decode(' '), decode('--')];
  for (const answer of await Promise.all(calls)) {
    expect(answer).toMatchObject({ status: 400, error: { errors: { vin: '*VIN required.' } } });
  }
});
