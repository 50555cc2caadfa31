import { isIdentifierSearch } from './identifier-search';

const truck = { vin: '1FTFW1E85MFA12019', stockNumber: 'T-88' };

test.each([
  ['t-88', [truck], true],
  ['a12019', [truck], true],
  ['F-150', [truck], false],
  ['2019', [truck], false],
  ['T-89', [], true],
  ['corolla', [], false],
  ['2019 corolla', [], false],
  ['', [], false],
])('a search for "%s" that finds %j names one car: %s', (search, found, expected) => {
  expect(isIdentifierSearch(search, found)).toBe(expected);
});
