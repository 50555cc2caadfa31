import { TEXTS } from '@forecourt/contracts';
import {
  AsYouType,
  getCountryCallingCode,
  isPossiblePhoneNumber,
  parseDigits,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/min';
import { mainCountryOf } from './countries';

// A number is held as a plus and its digits, such as +17025550123, or as '' once it is cleared.

export const DEFAULT_COUNTRY: CountryCode = 'US';
export const BLANK_PHONE = `+${getCountryCallingCode(DEFAULT_COUNTRY)}`;

const MOST_DIGITS = 15;
const MASKS = { northAmerica: '+. (...) ...-.... ....', unknown: '+... ... ... ... ...' };

function read(number: string): AsYouType {
  const reader = new AsYouType();
  reader.input(number);
  return reader;
}

const nationalDigits = (number: string) =>
  number.slice(1 + (read(number).getCallingCode()?.length ?? 0));

/** Ends at the last digit, so that Backspace always has one to take. */
function applyMask(mask: string, number: string): string {
  let next = 1;
  return mask.replaceAll('.', () => number[next++] ?? '').replace(/(?<=.)\D+$/, '');
}

export function formatAsTyped(number: string): string {
  if (number === '') return '';
  if (number.startsWith('+1')) return applyMask(MASKS.northAmerica, number);
  const reader = new AsYouType();
  const formatted = reader.input(number);
  return reader.getCallingCode() ? formatted : applyMask(MASKS.unknown, number);
}

/** The whole number that a text holds, if it is one. Without a plus it is `country`'s. */
export function wholeNumberIn(text: string, country: CountryCode): string | undefined {
  const parsed = parsePhoneNumberFromString(text, country);
  return parsed?.isPossible() ? parsed.number : undefined;
}

/** The number after an edit. A second plus starts afresh, as when it is typed after the dial code. */
export function readPhone(text: string, country: CountryCode): string {
  const plus = text.lastIndexOf('+');
  const digits = parseDigits(text.slice(plus + 1));
  if (plus < 0 && digits === '') return '';
  const whole = wholeNumberIn(plus < 0 ? text : `+${digits}`, country);
  return whole ?? `+${digits.slice(0, MOST_DIGITS)}`;
}

/** The country that a number belongs to. `chosen` stands while the digits leave that open. */
export function countryOfNumber(number: string, chosen: CountryCode): CountryCode {
  const reader = read(number);
  const dialCode = reader.getCallingCode();
  if (!dialCode) return chosen;
  const likely = dialCode === getCountryCallingCode(chosen) ? chosen : mainCountryOf(dialCode);
  return reader.getCountry() ?? likely ?? chosen;
}

export function moveToCountry(number: string, country: CountryCode): string {
  return readPhone(`+${getCountryCallingCode(country)}${nationalDigits(number)}`, country);
}

export function phoneProblem(number: string): string | undefined {
  if (nationalDigits(number) === '') return TEXTS.validation.phoneRequired;
  return isPossiblePhoneNumber(number) ? undefined : TEXTS.validation.phoneInvalid;
}
