import { filledCells, describeCell, type Column, type ColumnMap } from '../core/column-map';
import { copyString } from '../core/strings';
import type { Cells, Rejection } from '../core/types';
import { identifierProblem, isFullVin, isStockNumber, isVin } from '../values/identifiers';
import { parseYear } from '../values/year';

export interface Identity {
  key: string;
  vin: string | null;
  stockNumber: string | null;
}

export function readIdentity(cells: Cells, map: ColumnMap): Identity | Rejection {
  const vin = filledCells(cells, map.vin).find(({ text }) => isVin(text));
  const stock = [...filledCells(cells, map.stockNumber), ...filledCells(cells, map.ownId)].find(
    ({ text }) => isStockNumber(text),
  );
  const keyCell = vin ?? stock;
  if (!keyCell) {
    return { rejection: 'The row has no VIN, stock number or id to tell it by. Add one.' };
  }
  const fault = identifierProblem(keyCell.text);
  if (fault) return { rejection: `${describeCell(keyCell)} ${fault}` };
  // The id in our own export is the vehicle's, and was never its stock number.
  const isOurId = stock?.column.isVerbatim && map.ownId?.includes(stock.column);
  return {
    key: copyString(vin ? vinKey(vin.text) : stockKey(keyCell.text)),
    vin: vin ? copyString(vin.text) : null,
    stockNumber: stock && !isOurId ? copyString(stock.text) : null,
  };
}

/** The key of a row whose cells may have shifted, if it can still be trusted. */
export function recoverKey(cells: Cells, map: ColumnMap): string | null {
  const [vin, ...otherVins] = new Set(cells.filter(isFullVin));
  if (map.vin && vin && otherVins.length === 0) return copyString(vinKey(vin));

  const aligned = alignedCells(cells, map);
  const isInDoubt = ({ index }: Column) => index >= aligned.length;
  if (map.vin?.some(isInDoubt)) return null;
  const identity = readIdentity(aligned, map);
  if ('rejection' in identity) return null;
  const mayHideStock = !identity.vin && map.stockNumber?.some(isInDoubt);
  return mayHideStock ? null : identity.key;
}

/** The cells of a misaligned row that are still in place: those up to a valid year. */
export function alignedCells(cells: Cells, map: ColumnMap): Cells {
  const year = filledCells(cells, map.year).find(({ text }) => parseYear(text) !== null);
  const lastAligned = year?.column.index ?? (cells.length > 1 ? 0 : -1);
  return cells.slice(0, lastAligned + 1);
}

export function vinKey(vin: string): string {
  return `vin:${vin.toUpperCase()}`;
}

export function stockKey(stockNumber: string): string {
  return `stock:${stockNumber}`;
}
