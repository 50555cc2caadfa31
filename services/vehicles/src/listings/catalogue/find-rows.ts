// Each condition narrows the rows that the one before it left, in a loop over one column.
import { FACETS, odometerIn, toCents } from '@forecourt/contracts';
import { needlesOf } from '../../core/search-text';
import type { ListingFilter, ListingSearch } from '../listing.inputs';
import type { Catalogue } from './catalogue';
import { fitsChoice, keysOf } from './facet-counts';
import type { Numbering } from './numbering';

/** So few rows are read more quickly than a word is looked up for all. */
const FEW_AS_ONE_IN = 20;

const kilometres = (value?: number) =>
  value === undefined ? undefined : odometerIn('km', { value, unit: 'mi' });

/** The words and the ranges, within which the other filters' values are counted. */
export function rowsToCount(catalogue: Catalogue, businessIds: string[], search: ListingSearch) {
  const { columns, words } = catalogue;
  let rows = rowsOfLots(catalogue, businessIds);
  if (search.q !== undefined) {
    const needles = needlesOf(search.q);
    if (needles.length === 0) return new Int32Array();
    for (const needle of needles) {
      rows =
        rows.length * FEW_AS_ONE_IN < columns.lot.length
          ? rows.filter((row) => words.holds(row, needle))
          : keepMarked(rows, words.rowsWith(needle));
    }
  }
  rows = keepBetween(rows, columns.priceCents, toCents(search.minPrice), toCents(search.maxPrice));
  rows = keepBetween(rows, columns.year, search.minYear, search.maxYear);
  return keepBetween(rows, columns.odometerKm, undefined, kilometres(search.maxMiles));
}

export function rowsFound(catalogue: Catalogue, businessIds: string[], filter: ListingFilter) {
  let rows = rowsToCount(catalogue, businessIds, filter);
  if (filter.id) rows = keepMarked(rows, marking(catalogue.cars, filter.id));
  if (!FACETS.some((facet) => filter[facet])) return rows;

  const chosen = keysOf(filter);
  const fitting = catalogue.kinds.values.map((kind) =>
    kind && fitsChoice(kind.keys, chosen) ? 1 : 0,
  );
  return keepWhoseNumber(rows, catalogue.columns.kind, new Uint8Array(fitting));
}

function rowsOfLots({ columns, lots }: Catalogue, businessIds: string[]): Int32Array {
  const rows = new Int32Array(columns.lot.length);
  for (let row = 0; row < rows.length; row++) rows[row] = row;
  return keepWhoseNumber(rows, columns.lot, marking(lots, businessIds));
}

function marking(numbering: Numbering<unknown>, keys: string[]): Uint8Array {
  const marked = new Uint8Array(numbering.values.length);
  for (const key of keys) {
    const number = numbering.numberOf(key);
    if (number !== undefined) marked[number] = 1;
  }
  return marked;
}

// These three write every row and move on only past a wanted one, which spares a branch that the
// processor cannot predict. A shared loop with a callback is several times slower.

function keepMarked(rows: Int32Array, marked: Uint8Array): Int32Array {
  let kept = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = (rows[kept] = rows[at] ?? 0);
    kept += marked[row] ?? 0;
  }
  return rows.subarray(0, kept);
}

function keepWhoseNumber(rows: Int32Array, column: number[], marked: Uint8Array): Int32Array {
  let kept = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = (rows[kept] = rows[at] ?? 0);
    kept += marked[column[row] ?? 0] ?? 0;
  }
  return rows.subarray(0, kept);
}

function keepBetween(rows: Int32Array, column: number[], min = -Infinity, max = Infinity) {
  if (min === -Infinity && max === Infinity) return rows;
  let kept = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = (rows[kept] = rows[at] ?? 0);
    const figure = column[row] ?? NaN;
    kept += Number(figure >= min) & Number(figure <= max);
  }
  return rows.subarray(0, kept);
}
