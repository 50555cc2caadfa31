import { FACETS } from '@forecourt/contracts';
import type { DealershipSummary } from '../../dealerships/dealership-summaries';
import type { VehicleRecord } from '../../core/vehicle.record';
import { keysOf, type Combination, type FacetValues } from './facet-counts';
import { Numbering } from './numbering';
import { WordIndex } from './word-index';

export const FIGURES = ['priceCents', 'year', 'odometerKm'] as const;
const NAMES = ['_id', 'title', 'vin', 'stockNumber'] as const;

/** All that a buyer searches, counts or sorts by. */
export const CATALOGUE_FIELDS = [
  ...NAMES,
  ...FIGURES,
  ...FACETS,
  'businessId',
  'searchText',
] as const;

export type VehicleFacts = Pick<VehicleRecord, (typeof CATALOGUE_FIELDS)[number]>;
export type Figure = (typeof FIGURES)[number];

/** As many of an id's first digits as a number holds exactly. */
const AGE_DIGITS = 13;

const nameOf = (values: FacetValues) => JSON.stringify(values);

/**
 * The cars on sale and the listed dealerships, in memory. A car is a row in columns of numbers,
 * since a search walks a column some twenty times faster than it walks as many objects.
 */
export class Catalogue {
  readonly cars = new Numbering<Pick<VehicleFacts, (typeof NAMES)[number]>>();
  readonly lots = new Numbering<string>();
  /** Cars with the same counted values are of one kind. */
  readonly kinds = new Numbering<Combination>();
  readonly words = new WordIndex();
  readonly listed = new Map<string, DealershipSummary>();

  /** An unknown figure is NaN, which lies in no range. */
  readonly columns: Record<Figure | 'lot' | 'kind' | 'age', number[]> = {
    lot: [],
    kind: [],
    age: [],
    priceCents: [],
    year: [],
    odometerKm: [],
  };

  /** Holds the rows that are free, which therefore no search finds. */
  private readonly nobodysLot = this.lots.add('', '');

  putVehicle(car: VehicleFacts): void {
    const { _id, title, vin, stockNumber, make, model, bodyStyle, fuelType, condition } = car;
    this.removeVehicle(_id);
    const row = this.cars.add(_id, { _id, title, vin, stockNumber });
    const values = { make, model, bodyStyle, fuelType, condition };
    const kind = this.kinds.add(nameOf(values), { values, keys: keysOf(values), count: 0 });
    this.countKind(kind, 1);

    const { columns } = this;
    columns.lot[row] = this.lots.add(car.businessId, car.businessId);
    columns.kind[row] = kind;
    columns.age[row] = parseInt(_id.slice(0, AGE_DIGITS), 16);
    for (const figure of FIGURES) columns[figure][row] = car[figure] ?? NaN;
    this.words.set(row, car.searchText);
  }

  removeVehicle(id: string): void {
    const row = this.cars.numberOf(id);
    if (row === undefined) return;
    this.cars.remove(id);
    this.columns.lot[row] = this.nobodysLot;
    this.countKind(this.columns.kind[row] ?? NaN, -1);
  }

  /** The dealerships whose cars buyers may see, narrowed to one of them or to a group. */
  listedIn({ businessId, groupId }: { businessId?: string; groupId?: string }) {
    const named = businessId
      ? [this.listed.get(businessId) ?? []].flat()
      : [...this.listed.values()];
    return groupId ? named.filter(({ group }) => group?.id === groupId) : named;
  }

  /** One pass serves every filter's counts, whichever values the buyer goes on to choose. */
  combinationsOf(rows: Int32Array): Combination[] {
    const counts = new Int32Array(this.kinds.values.length);
    const { kind: kindOf } = this.columns;
    for (let at = 0; at < rows.length; at++) {
      const kind = kindOf[rows[at] ?? 0] ?? 0;
      counts[kind] = (counts[kind] ?? 0) + 1;
    }
    const met: Combination[] = [];
    this.kinds.values.forEach((kind, number) => {
      const count = counts[number];
      if (kind && count) met.push({ values: kind.values, keys: kind.keys, count });
    });
    return met;
  }

  private countKind(number: number, change: 1 | -1): void {
    const kind = this.kinds.values[number];
    if (!kind) return;
    kind.count += change;
    if (kind.count === 0) this.kinds.remove(nameOf(kind.values));
  }
}
