import type { DistanceUnit } from '@forecourt/contracts';
import { quote } from '../errors';
import type { Cells } from '../types';
import type { Meaning } from './vocabulary';

export interface Column {
  index: number;
  heading: string;
  /** What the heading states, if anything. */
  currency: string | null;
  unit: DistanceUnit | null;
  /** The column holds numbers like 8900.000, so its 12.500 need not be twelve thousand. */
  hasThreeDecimals: boolean;
}

/** The columns of each meaning, best first. Reading a row needs nothing else about the file. */
export type ColumnMap = Partial<Record<Meaning, Column[]>>;

export interface Cell {
  column: Column;
  text: string;
}

const NO_VALUE = /^(null|\\n|n\/a|-+)$/i;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;

export function isSpreadsheetError(text: string): boolean {
  return SPREADSHEET_ERROR.test(text);
}

export function isBlank(text: string): boolean {
  return text === '' || (text.length <= 4 && NO_VALUE.test(text));
}

/** A row's cells that hold something, in the order of `columns`. */
export function filledCells(cells: Cells, columns: Column[] = []): Cell[] {
  const filled: Cell[] = [];
  for (const column of columns) {
    const text = cells[column.index] ?? '';
    if (!isBlank(text)) filled.push({ column, text });
  }
  return filled;
}

export function firstText(cells: Cells, columns: Column[] | undefined): string {
  return filledCells(cells, columns)[0]?.text ?? '';
}

/** A cell as a message names it: Price "12.5k". */
export function show({ column, text }: Cell): string {
  return `${column.heading} ${quote(text)}`;
}
