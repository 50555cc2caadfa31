import { LIMITS, formatNumber, type DistanceUnit, type Odometer } from '@forecourt/contracts';
import { filledCells, firstText, describeCell, type ColumnMap } from '../core/column-map';
import type { Cells, Warn } from '../core/types';
import { parseNumber, splitAroundNumber } from './number';

const NOT_KNOWN = /^(exempt|tmu|unk(nown)?|new|none|na|tb[adc])$/i;

/** SMI and KMT are the UN codes that schema.org uses. */
export function parseUnit(text: string): DistanceUnit | null {
  if (/^(mi|mls|miles?|smi)\.?$/i.test(text)) return 'mi';
  return /^(kms?|kilomet(er|re)s?|kmt)\.?$/i.test(text) ? 'km' : null;
}

/** In a column of units, K is not thousands. */
export function parseUnitCode(text: string): DistanceUnit | null {
  if (/^k$/i.test(text)) return 'km';
  return /^m$/i.test(text) ? 'mi' : parseUnit(text);
}

/** The unit is the value's own, else the unit column's, the heading's or the feed's. */
export function readOdometer(
  cells: Cells,
  map: ColumnMap,
  defaultUnit: DistanceUnit,
  warn: Warn,
): Odometer | null {
  const [cell] = filledCells(cells, map.odometer);
  if (!cell || NOT_KNOWN.test(cell.text)) return null;
  const [before = '', number = '', after = ''] = splitAroundNumber(cell.text) ?? [];
  const value = parseNumber(number, cell.column.hasThreeDecimals);
  const code = firstText(cells, map.odometerUnit);
  const rowUnit = code ? parseUnitCode(code) : (cell.column.unit ?? defaultUnit);
  const unit = before || after ? parseUnit(before + after) : rowUnit;
  if (value === null || unit === null) {
    warn(
      `${describeCell(cell)} is not a clear distance, so it was left out. Write it as in 45000 mi.`,
    );
    return null;
  }
  if (value > LIMITS.odometer) {
    const limit = formatNumber(LIMITS.odometer);
    warn(`${describeCell(cell)} is above the limit of ${limit}, so it was left out.`);
    return null;
  }
  return { value: Math.round(value), unit };
}
