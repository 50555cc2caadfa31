import { LIMITS } from '@forecourt/contracts';
import { isSpreadsheetError } from '../core/column-map';

// Looser than a well-formed VIN, so that one typed with an O for a 0 still counts.
const VIN_SHAPED = /^(?=.*[a-z])(?=.*\d)[a-z\d]{17}$/i;
const PLACEHOLDER = /^(n\/?a|none|null|unknown|pending|tb[adc]|[0\p{P}\s]+)$/iu;
const PLACEHOLDER_VIN =
  /^(tb[adc]|novin|none|unknown|pending|onorder)\d*$|^(.)\2*$|^[0x]+$|^0?123456789\d*$/i;
// What a spreadsheet makes of a long number, with its last digits lost.
const ROUNDED_BY_SPREADSHEET = /^\d([.,]\d+)?e\+\d+$/i;
const SHORTEST_VIN = 4;

export function isFullVin(text: string): boolean {
  return text.length === 17 && VIN_SHAPED.test(text) && isVin(text);
}

/** Stricter than `isFullVin`, for a value that a heading calls an id. */
export function isStandardVin(text: string): boolean {
  return isFullVin(text) && /^[A-HJ-NPR-Z\d]{13}\d{4}$/.test(text);
}

/** Old vehicles, boats and trailers have short VINs, so anything but a placeholder passes. */
export function isVin(text: string): boolean {
  const characters = text.replace(/[^a-z\d]/gi, '');
  if (characters.length < SHORTEST_VIN || !/\d/.test(characters)) return false;
  return !PLACEHOLDER_VIN.test(characters) && !isSpreadsheetError(text);
}

export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

export function isStockNumber(text: string): boolean {
  return !isPlaceholder(text) && !isSpreadsheetError(text);
}

/** Why an identifier cannot serve as a key, or null. */
export function identifierProblem(text: string): string | null {
  if (text.length > LIMITS.shortText) {
    return `is longer than the limit of ${LIMITS.shortText} characters. Correct it.`;
  }
  return ROUNDED_BY_SPREADSHEET.test(text)
    ? 'was rounded by a spreadsheet. Format the column as text, and export it again.'
    : null;
}
