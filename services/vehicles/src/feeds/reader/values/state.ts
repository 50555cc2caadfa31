import type { Condition } from '@forecourt/contracts';
import { filledCells, firstText, type ColumnMap } from '../columns/column-map';
import type { Cells } from '../types';

const SOLD = /^(sold\b(?!.as.is).*|sold.?out|vendu|out.?of.?stock|not.?available|unavailable)$/i;
const LONGEST_KEYWORD = 40;
// Systems write 00/00/0000 or 1/1/1900 for a date that is not set.
const REAL_DATE = /\b20\d\d|^[1-9]\d?\/[1-9]\d?\/[1-9]\d$/;

/** A keyword as people type it: with a full stop, or in full-width letters. */
function keyword(text: string): string {
  return text === '' || text.length > LONGEST_KEYWORD
    ? ''
    : text.normalize('NFKC').replace(/[.!]$/, '');
}

export function parseFlag(written: string): boolean | null {
  const text = keyword(written);
  if (/^(y|yes|t|true|1|x|oui)$/i.test(text)) return true;
  return /^(n|no|f|false|0|non)$/i.test(text) ? false : null;
}

export function parseCondition(written: string): Condition | null {
  const text = keyword(written);
  if (/^(n|(brand )?new( (cars?|vehicles?)|condition)?|neuf)$/i.test(text)) return 'new';
  if (/^(u|(used|pre.?owned)( (cars?|vehicles?)|condition)?|second.?hand|occasion)$/i.test(text))
    return 'used';
  return /^(c|cpo|(used.)?certified(.(pre.?owned|used))?)$/i.test(text) ? 'certified' : null;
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
    filledCells(cells, map.status).some(({ text }) => SOLD.test(keyword(text))) ||
    (parseFlag(soldFlag) ?? SOLD.test(soldFlag)) ||
    parseFlag(firstText(cells, map.isAvailable)) === false ||
    REAL_DATE.test(firstText(cells, map.soldDate)) ||
    /^sold$/i.test(firstText(cells, map.price))
  );
}
