import quickselect from 'quickselect';
import { FIGURES, type Catalogue } from './catalogue';

export type Order = (row: number, other: number) => number;
type Direction = 1 | -1;
type TextOf = (catalogue: Catalogue, row: number) => string | null | undefined;

const kindOf = ({ kinds, columns }: Catalogue, row: number) => kinds.values[columns.kind[row] ?? 0];

const TEXTS: Record<string, TextOf> = {
  title: ({ cars }, row) => cars.values[row]?.title,
  vin: ({ cars }, row) => cars.values[row]?.vin,
  stockNumber: ({ cars }, row) => cars.values[row]?.stockNumber,
  makeKey: (catalogue, row) => kindOf(catalogue, row)?.keys.make,
  model: (catalogue, row) => kindOf(catalogue, row)?.values.model,
};

/** As MongoDB sorts a dealer's list: no text comes before any text. */
function compareTexts(a: string | null = null, b: string | null = null): number {
  if (a === b) return 0;
  return a === null || (b !== null && a < b) ? -1 : 1;
}

function compareIds({ columns: { age }, cars }: Catalogue, a: number, b: number): number {
  return (age[a] ?? 0) - (age[b] ?? 0) || compareTexts(cars.values[a]?._id, cars.values[b]?._id);
}

/** The id breaks ties, or equal values could repeat and vanish between pages. */
export function orderBy(catalogue: Catalogue, field: string, direction: Direction): Order {
  if (field === '_id') return (a, b) => compareIds(catalogue, a, b) * direction;

  const figure = FIGURES.find((name) => name === field);
  if (figure) {
    const column = catalogue.columns[figure];
    return (a, b) => {
      const one = column[a] ?? NaN;
      const other = column[b] ?? NaN;
      // "Call for price" is not the cheapest car, nor an unknown mileage the lowest.
      const byFigure = (one - other) * direction || Number(isNaN(one)) - Number(isNaN(other));
      return byFigure || compareIds(catalogue, a, b) * direction;
    };
  }

  const textOf = TEXTS[field];
  if (!textOf) throw new Error(`The catalogue cannot sort by ${field}`);
  return (a, b) =>
    (compareTexts(textOf(catalogue, a), textOf(catalogue, b)) || compareIds(catalogue, a, b)) *
    direction;
}

/** Dealership by dealership as given, and each one's newest car first. */
export function orderByDealership(catalogue: Catalogue, businessIds: string[]): Order {
  const ranks = new Map(businessIds.map((id, rank) => [id, rank]));
  const rankOfLot = catalogue.lots.values.map((id = '') => ranks.get(id) ?? 0);
  const rankOf = (row: number) => rankOfLot[catalogue.columns.lot[row] ?? 0] ?? 0;
  return (a, b) => rankOf(a) - rankOf(b) || compareIds(catalogue, b, a);
}

/** Sorts only the page itself, however far down it is. Rearranges `rows`. */
export function idsOnPage(
  { cars }: Catalogue,
  rows: Int32Array,
  order: Order,
  { skip, limit }: { skip: number; limit: number },
): string[] {
  const last = Math.min(skip + limit, rows.length) - 1;
  if (last < skip) return [];
  // It only reads and writes by index, though its types ask for an array.
  const list = rows as unknown as number[];
  quickselect(list, last, 0, rows.length - 1, order);
  quickselect(list, skip, 0, last, order);
  return [...rows.subarray(skip, last + 1)]
    .sort(order)
    .flatMap((row) => cars.values[row]?._id ?? []);
}
