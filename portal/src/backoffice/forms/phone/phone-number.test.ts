import { searchCountries } from './countries';
import {
  countryOfNumber,
  formatAsTyped,
  moveToCountry,
  phoneProblem,
  readPhone,
} from './phone-number';

test.each([
  ['+1 (702) 555-012', '+1702555012'],
  ['(702) 555-0123', '+17025550123'],
  ['1-702-555-0123', '+17025550123'],
  ['+1+44 20 7946 0958', '+442079460958'],
  ['+44 (0)20 7946 0958', '+442079460958'],
  ['+1234567890123456789', '+123456789012345'],
  ['4', '+4'],
  ['+', '+'],
  ['none', ''],
])('%s is read as %s', (text, number) => {
  expect(readPhone(text, 'US')).toBe(number);
});

test.each([
  ['+', '+'],
  ['+1', '+1'],
  ['+1702', '+1 (702'],
  ['+17021234567', '+1 (702) 123-4567'],
  ['+442079460958', '+44 20 7946 0958'],
  ['+9991234567', '+999 123 456 7'],
])('%s is shown as %s', (number, shown) => {
  expect(formatAsTyped(number)).toBe(shown);
});

test('the country follows the digits, and the choice where they leave it open', () => {
  expect(countryOfNumber('+1', 'CA')).toBe('CA');
  expect(countryOfNumber('+14165550123', 'US')).toBe('CA');
  expect(countryOfNumber('+44', 'US')).toBe('GB');
  expect(moveToCountry('+1702', 'DE')).toBe('+49702');
});

test('a dial code alone is a missing number, and too few digits a wrong one', () => {
  expect(['', '+44'].map(phoneProblem)).toEqual(Array(2).fill('Phone number required.'));
  expect(phoneProblem('+1702555')).toBe('Enter a phone number with its country code.');
  expect(phoneProblem('+17025550123')).toBeUndefined();
});

test.each([
  ['+44', 'GB'],
  ['1', 'US'],
  ['de', 'DE'],
  ['kingd', 'GB'],
  ['reunion', 'RE'],
  ['0', undefined],
])('a search for %s finds %s first', (query, iso) => {
  expect(searchCountries(query)[0]?.iso).toBe(iso);
});
