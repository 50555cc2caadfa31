import type { Condition } from '@forecourt/contracts';
import { PRICE_FIELDS, filledCells, firstText, type ColumnMap } from '../core/column-map';
import type { Cells } from '../core/types';

const SOLD =
  /^\W*(sold\b(?!.as.is).*|sold.?out|out.?of.?stock|not.?available|unavailable|wholesaled|deleted|removed|verkauft|vendue?|vendid[oa]|vendut[oa]|verkocht)$/i;
const SOLD_FOR_A_PRICE = /^\W{0,5}(sold|verkauft|vendue?|vendido|venduto|verkocht)\W{0,5}$/i;
const LONGEST_KEYWORD = 40;
// With a year in full or in two digits, or as a spreadsheet's day number or a Unix time.
const DATE = /\b20\d\d|^\w{1,3}[-./ ]\w{1,4}[-./ ]\d\d\b|^([345]\d{4}(\.\d+)?|1\d{9}(\d{3})?)$/;
// What systems write for a date that is not set.
const UNSET_DATE = /^[^1-9]*$|\b(00|70)$|^(12.3[01]|3[01].12).99\b/;
const NEW =
  /^(n|(brand )?new( (cars?|vehicles?)|condition)?|neu(wagen|fahrzeug)?|neuf|nuevo|nuovo|nieuw|novo)$/i;
const USED =
  /^(u|(used|pre.?owned)( (cars?|vehicles?)|condition| - .*)?|second.?hand|gebraucht(wagen|fahrzeug)?|(d.)?occasion|usagé|usad[oa]|ocasión|seminuevo|usat[oa]|gebruikt)$/i;
const CERTIFIED = /^(c|cpo|((used|pre.?owned)\W{1,3})?certified(.(pre.?owned|used))?|certifié)$/i;

/** A keyword as people type it: with a full stop, or in full-width letters. */
function keyword(text: string): string {
  return text === '' || text.length > LONGEST_KEYWORD
    ? ''
    : text.normalize('NFKC').replace(/[.!]$/, '');
}

export function parseFlag(written: string): boolean | null {
  const text = keyword(written);
  if (text === '') return null;
  if (/^(y|yes|t|true|1(\.0)?|x|✓|✔|ja|wahr|oui|vrai|s[iíì]|sim)$/i.test(text)) return true;
  return /^(n|no|f|false|0(\.0)?|nein|falsch|non|faux|nee|não)$/i.test(text) ? false : null;
}

export function parseCondition(written: string): Condition | null {
  const text = keyword(written);
  if (NEW.test(text)) return 'new';
  if (CERTIFIED.test(text)) return 'certified';
  return USED.test(text) ? 'used' : null;
}

export function readCondition(cells: Cells, map: ColumnMap): Condition | null {
  const condition = statedCondition(cells, map);
  if (condition === 'new') return condition;
  const certified = firstText(cells, map.isCertified);
  return parseFlag(certified) || /^(certified|cpo)$/i.test(certified) ? 'certified' : condition;
}

function statedCondition(cells: Cells, map: ColumnMap): Condition | null {
  for (const { text } of filledCells(cells, map.condition)) {
    const condition = parseCondition(text);
    if (condition) return condition;
  }
  const isNew = parseFlag(firstText(cells, map.isNew));
  if (isNew !== null) return isNew ? 'new' : 'used';
  const isUsed = parseFlag(firstText(cells, map.isUsed));
  if (isUsed !== null) return isUsed ? 'used' : 'new';
  // A status of "Used" is clear, but a status code such as "C" is not.
  const status = firstText(cells, map.status);
  return status.length > 1 ? parseCondition(status) : null;
}

export function isSold(cells: Cells, map: ColumnMap): boolean {
  const soldFlag = firstText(cells, map.isSold);
  return (
    filledCells(cells, map.status).some(({ text }) => saysSold(text)) ||
    (parseFlag(soldFlag) ?? (saysSold(soldFlag) || isSetDate(soldFlag))) ||
    parseFlag(firstText(cells, map.isAvailable)) === false ||
    isSetDate(firstText(cells, map.soldDate)) ||
    PRICE_FIELDS.some((field) => SOLD_FOR_A_PRICE.test(firstText(cells, map[field])))
  );
}

export function saysSold(text: string): boolean {
  return text !== '' && SOLD.test(keyword(text));
}

function isSetDate(text: string): boolean {
  return DATE.test(text) && !UNSET_DATE.test(text.split(/[ T]\d\d?:/, 1).join());
}
