import { FACETS } from '@forecourt/contracts';
import type { DealershipSummary } from '../../dealerships/dealership-summaries';
import type { VehicleRecord } from '../../core/vehicle.record';
import { keysOf, type Combination, type FacetValues } from './facet-counts';
import { Numbering } from './numbering';
import { WordIndex } from './word-index';

export const NUMERIC_FIELDS = ['priceCents', 'year', 'odometerKm'] as const;
const TEXT_FIELDS = ['_id', 'title', 'vin', 'stockNumber'] as const;

/** All that a buyer searches, counts or sorts by. */
export const CATALOG_FIELDS = [
  ...TEXT_FIELDS,
  ...NUMERIC_FIELDS,
  ...FACETS,
  'businessId',
  'searchText',
] as const;

export type CatalogVehicle = Pick<VehicleRecord, (typeof CATALOG_FIELDS)[number]>;
export type NumericField = (typeof NUMERIC_FIELDS)[number];

/** Ids sort by age. This many of their leading hex digits fit a number exactly. */
const AGE_DIGITS = 13;

const nameOf = (values: FacetValues) => JSON.stringify(values);

/**
 * The vehicles on sale and the listed dealerships, in memory. A vehicle is a row in columns of
 * numbers, since scanning a column is some twenty times faster than scanning as many objects.
 */
export class Catalog {
  readonly vehicles = new Numbering<Pick<CatalogVehicle, (typeof TEXT_FIELDS)[number]>>();
  readonly dealerships = new Numbering<string>();
  /** A kind is one combination of facet values, shared by all the vehicles that have it. */
  readonly kinds = new Numbering<Combination>();
  readonly words = new WordIndex();
  readonly listed = new Map<string, DealershipSummary>();

  /** An unknown value is NaN, which lies in no range. */
  readonly columns: Record<NumericField | 'dealership' | 'kind' | 'age', number[]> = {
    dealership: [],
    kind: [],
    age: [],
    priceCents: [],
    year: [],
    odometerKm: [],
  };

  /** Owns the free rows, so that no search finds them. */
  private readonly noDealership = this.dealerships.add('', '');

  putVehicle(vehicle: CatalogVehicle): void {
    const { _id, title, vin, stockNumber, make, model, bodyStyle, fuelType, condition } = vehicle;
    this.removeVehicle(_id);
    const row = this.vehicles.add(_id, { _id, title, vin, stockNumber });
    const values = { make, model, bodyStyle, fuelType, condition };
    const kind = this.kinds.add(nameOf(values), { values, keys: keysOf(values), count: 0 });
    this.countKind(kind, 1);

    const { columns } = this;
    columns.dealership[row] = this.dealerships.add(vehicle.businessId, vehicle.businessId);
    columns.kind[row] = kind;
    columns.age[row] = parseInt(_id.slice(0, AGE_DIGITS), 16);
    for (const field of NUMERIC_FIELDS) columns[field][row] = vehicle[field] ?? NaN;
    this.words.set(row, vehicle.searchText);
  }

  removeVehicle(id: string): void {
    const row = this.vehicles.numberOf(id);
    if (row === undefined) return;
    this.vehicles.remove(id);
    this.columns.dealership[row] = this.noDealership;
    this.countKind(this.columns.kind[row] ?? NaN, -1);
  }

  /** The dealerships whose vehicles buyers may see, narrowed to one of them or to a group. */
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
    const found: Combination[] = [];
    this.kinds.values.forEach((kind, number) => {
      const count = counts[number];
      if (kind && count) found.push({ values: kind.values, keys: kind.keys, count });
    });
    return found;
  }

  private countKind(number: number, change: 1 | -1): void {
    const kind = this.kinds.values[number];
    if (!kind) return;
    kind.count += change;
    if (kind.count === 0) this.kinds.remove(nameOf(kind.values));
  }
}
