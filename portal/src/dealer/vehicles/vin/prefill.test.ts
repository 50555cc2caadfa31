import { BLANK_FORM } from '../form/fields';
import { vinInBarcode } from './barcode-text';
import { prefill } from './prefill';

const CIVIC = { year: '2019', make: 'Honda', model: 'Civic', trim_level: 'EX' };

test('a provider’s mileage is read as a number', () => {
  const car = {
    ...CIVIC,
    city_mileage: '30 - 32 miles/gallon',
    highway_mileage: '38 miles/gallon',
  };
  expect(prefill(car, BLANK_FORM, {})).toMatchObject({ mileageCity: '30', mileageHighway: '38' });
});

test('a corrected VIN replaces what the first filled in, and not what was typed', () => {
  const first = prefill(CIVIC, BLANK_FORM, {});
  const values = { ...BLANK_FORM, ...first, year: '2020' };
  expect({
    ...values,
    ...prefill({ year: '2015', make: 'Kia', model: 'Soul' }, values, first),
  }).toEqual({
    ...BLANK_FORM,
    year: '2020',
    make: 'Kia',
    model: 'Soul',
    title: '2020 Kia Soul',
  });
});

test.each([
  ['DEM0CARS7MF001008', 'DEM0CARS7MF001008'],
  ['IDEM0CARS7MF001008', 'DEM0CARS7MF001008'],
  ['dem0cars7mf001008,2021,GAZ', 'DEM0CARS7MF001008'],
  ['DEM0CARS7MF0010089', undefined],
  ['012345678905', undefined],
])('the barcode %p holds the VIN %p', (text, vin) => {
  expect(vinInBarcode(text)).toBe(vin);
});
