import { filledCells, show, type ColumnMap } from '../columns/column-map';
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
  return {
    key: vin ? vinKey(vin.text) : stockKey(keyCell.text),
    vin: vin?.text ?? null,
    stockNumber: stock?.text ?? null,
  };
}

/** The key of a row whose cells may have shifted, if it can still be trusted. */
export function salvageKey(cells: Cells, map: ColumnMap): string | null {
  const [vin, ...otherVins] = new Set(cells.filter(isFullVin));
  if (map.vin && vin && otherVins.length === 0) return vinKey(vin);

  // Nothing has shifted before a year that is in its place.
  const year = filledCells(cells, map.year).find(({ text }) => parseYear(text) !== null);
  const lastSound = year?.column.index ?? (cells.length > 1 ? 0 : -1);
  if (map.vin?.some(({ index }) => index > lastSound)) return null;
  const identity = readIdentity(cells.slice(0, lastSound + 1), map);
  if ('rejection' in identity) return null;
  const mayHideStock = !identity.vin && map.stockNumber?.some(({ index }) => index > lastSound);
  return mayHideStock ? null : identity.key;
}

export function vinKey(vin: string): string {
  return `vin:${vin.toUpperCase()}`;
}

export function stockKey(stockNumber: string): string {
  return `stock:${stockNumber}`;
}
