import { firstText, type ColumnMap } from '../columns/column-map';
import { hasPriceColumn } from '../columns/map-columns';
import { quote } from '../errors';
import type { FeedDefaults, FeedRow, TableRecord, Verdict } from '../types';
import { isSold } from '../values/state';
import { readIdentity, salvageKey } from './identity';
import { readVehicle } from './read-vehicle';

/** Gives each record of one file its verdict. */
export class RowReader {
  private readonly firstLineOfKey = new Map<string, number>();
  /** These concern the whole file, and go out with its first vehicle. */
  private readonly fileWarnings: string[] = [];

  constructor(
    private readonly map: ColumnMap,
    private readonly defaults: FeedDefaults,
  ) {
    if (!hasPriceColumn(map)) {
      this.fileWarnings.push(
        'The file has no asking price column, so its cars have no price. Add one named "Price".',
      );
    }
  }

  read(record: TableRecord): FeedRow {
    return { row: record.line, dealerId: null, ...this.judge(record) };
  }

  private judge({ line: row, cells, misfit }: TableRecord): Verdict {
    const text = (field: keyof ColumnMap) =>
      firstText(cells, this.map[field]).slice(0, 200) || null;
    const label = { vin: text('vin'), stockNumber: text('stockNumber'), title: text('title') };
    if (misfit) {
      const key = salvageKey(cells, this.map);
      if (key && !this.firstLineOfKey.has(key)) this.firstLineOfKey.set(key, row);
      return { kind: 'rejected', label, cells: [], key, message: misfit };
    }
    const identity = readIdentity(cells, this.map);
    if ('rejection' in identity) {
      return { kind: 'rejected', label, cells: [], key: null, message: identity.rejection };
    }

    const { key } = identity;
    // Not a repeat, and repeated by none: a car that was sold may be bought back and listed again.
    if (isSold(cells, this.map)) return { kind: 'sold', label, key };

    const firstLine = this.firstLineOfKey.get(key);
    if (firstLine !== undefined) {
      const name = identity.vin ? 'VIN' : 'stock number';
      const value = quote(identity.vin ?? identity.stockNumber ?? '');
      const message = `The ${name} ${value} is already on line ${firstLine}, so this row was skipped. Remove one of the two.`;
      return { kind: 'rejected', label, cells: [], key, message };
    }
    this.firstLineOfKey.set(key, row);

    const warnings: string[] = [];
    const vehicle = readVehicle(cells, this.map, identity, this.defaults, (warning) => {
      warnings.push(warning);
    });
    if ('rejection' in vehicle)
      return { kind: 'rejected', label, cells: [], key, message: vehicle.rejection };
    warnings.push(...this.fileWarnings.splice(0));
    return { kind: 'vehicle', ownId: text('ownId'), key, vehicle, warnings };
  }
}
