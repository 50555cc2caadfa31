import { filledCells, show, type Column, type ColumnMap } from '../columns/column-map';
import { detach } from '../text/cut-text';
import type { Cells, Rejection } from '../types';
import { identifierFault, isFullVin, isStockNumber, isVin } from '../values/identifiers';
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
  const fault = identifierFault(keyCell.text);
  if (fault) return { rejection: `${show(keyCell)} ${fault}` };
  // The id in our own export is the car's, and was never its stock number.
  const isOurId = stock?.column.isVerbatim && map.ownId?.includes(stock.column);
  return {
    key: detach(vin ? vinKey(vin.text) : stockKey(keyCell.text)),
    vin: vin ? detach(vin.text) : null,
    stockNumber: stock && !isOurId ? detach(stock.text) : null,
  };
}

/** The key of a row whose cells may have shifted, if it can still be trusted. */
export function salvageKey(cells: Cells, map: ColumnMap): string | null {
  const [vin, ...otherVins] = new Set(cells.filter(isFullVin));
  if (map.vin && vin && otherVins.length === 0) return detach(vinKey(vin));

  const sound = soundCells(cells, map);
  const isInDoubt = ({ index }: Column) => index >= sound.length;
  if (map.vin?.some(isInDoubt)) return null;
  const identity = readIdentity(sound, map);
  if ('rejection' in identity) return null;
  const mayHideStock = !identity.vin && map.stockNumber?.some(isInDoubt);
  return mayHideStock ? null : identity.key;
}

/** The start of a row that may have shifted: nothing has, up to a year that is in its place. */
export function soundCells(cells: Cells, map: ColumnMap): Cells {
  const year = filledCells(cells, map.year).find(({ text }) => parseYear(text) !== null);
  const lastSound = year?.column.index ?? (cells.length > 1 ? 0 : -1);
  return cells.slice(0, lastSound + 1);
}

export function vinKey(vin: string): string {
  return `vin:${vin.toUpperCase()}`;
}

export function stockKey(stockNumber: string): string {
  return `stock:${stockNumber}`;
}
