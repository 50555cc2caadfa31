import { LIMITS, composeTitle, unescapeFormula } from '@forecourt/contracts';
import { firstText, hasPriceColumn, type Column, type ColumnMap } from '../core/column-map';
import { quote } from '../core/errors';
import { cutText, copyString } from '../core/strings';
import type {
  Cells,
  FeedRow,
  ReadOptions,
  RowLabel,
  Table,
  TableRecord,
  Verdict,
} from '../core/types';
import { isFullVin } from '../values/identifiers';
import { isSold } from '../values/state';
import { exportedSettingsReader } from './exported-settings';
import { readIdentity, recoverKey, alignedCells } from './identity';
import { readVehicle } from './read-vehicle';

const KEPT_CELL_LENGTH = 2000;

/** Gives each record of one file its verdict. */
export class RowReader {
  private readonly firstLineOfKey = new Map<string, number>();
  /** These concern the whole file, and go out with its first vehicle. */
  private readonly fileWarnings: string[] = [];
  private readonly columns: Column[];
  private readonly isVerbatim: boolean;
  private readonly place: Table['place'];
  private readonly readSettings;

  constructor(
    private readonly map: ColumnMap,
    { place, headings }: Table,
    private readonly options: ReadOptions,
  ) {
    this.columns = Object.values(map)
      .flat()
      .sort((a, b) => a.index - b.index);
    this.isVerbatim = this.columns.some(({ isVerbatim }) => isVerbatim);
    this.place = place;
    this.readSettings = this.isVerbatim ? exportedSettingsReader(headings) : undefined;
    if (!hasPriceColumn(map)) {
      this.fileWarnings.push(
        'The file has no asking price column, so it sets no prices. Add one named "Price".',
      );
    }
  }

  read({ line: row, cells: written, misalignment, isUnderSold = false }: TableRecord): FeedRow {
    const cells = this.isVerbatim ? written.map(unescapeFormula) : written;
    const trusted = misalignment ? alignedCells(cells, this.map) : cells;
    const dealerId = shortText(firstText(trusted, this.map.dealerId));
    if (this.map.dealerId && this.options.keepsDealer?.(dealerId) === false) {
      if (dealerId !== null) return { row, dealerId, kind: 'elsewhere' };
      // A row whose dealer is in doubt may be anyone's, and its vehicle must not count as gone.
      if (!misalignment) return { row, dealerId, ...this.refuseUnrouted(cells) };
    }
    const verdict = misalignment
      ? this.refuseMisaligned(row, cells, misalignment)
      : this.readAligned(row, cells, isUnderSold);
    return Object.assign(verdict, { row, dealerId });
  }

  private readAligned(row: number, cells: Cells, isUnderSold: boolean): Verdict {
    const identity = readIdentity(cells, this.map);
    if ('rejection' in identity) return this.refuse(cells, null, identity.rejection);

    const { key } = identity;
    // Sold rows are not checked for duplicates: a vehicle may be bought back and listed again.
    if (isUnderSold || isSold(cells, this.map))
      return { kind: 'sold', key, label: this.labelOf(cells) };

    const firstLine = this.firstLineOfKey.get(key);
    if (firstLine !== undefined) {
      const name = identity.vin ? 'VIN' : 'stock number';
      const value = quote(identity.vin ?? identity.stockNumber ?? '');
      const where = `${this.place === 'line' ? 'on' : 'in'} ${this.place} ${firstLine}`;
      const message = `The ${name} ${value} is already ${where}, so this row was skipped. Remove one of the two.`;
      return this.refuse(cells, key, message);
    }
    this.firstLineOfKey.set(key, row);

    const warnings: string[] = [];
    const vehicle = readVehicle(cells, this.map, identity, this.options, (warning) => {
      warnings.push(warning);
    });
    if ('rejection' in vehicle) return this.refuse(cells, key, vehicle.rejection);
    if (this.fileWarnings.length > 0) warnings.push(...this.fileWarnings.splice(0));
    const ownId = shortText(firstText(cells, this.map.ownId));
    return { kind: 'vehicle', key, ownId, vehicle, settings: this.readSettings?.(cells), warnings };
  }

  private refuse(cells: Cells, key: string | null, message: string): Verdict {
    const kept = this.columns.map(({ heading, index }): [string, string] => [
      heading,
      cutText(cells[index] ?? '', KEPT_CELL_LENGTH),
    ]);
    return { kind: 'rejected', key, message, label: this.labelOf(cells), cells: kept };
  }

  /** Every dealership of the file sees this row, so its cells are left out. */
  private refuseUnrouted(cells: Cells): Verdict {
    const identity = readIdentity(cells, this.map);
    const key = 'key' in identity ? identity.key : null;
    const message = 'The row has no dealer id, so it goes to no dealership. Add one.';
    return { kind: 'rejected', key, message, label: this.labelOf(cells), cells: [] };
  }

  /** A cost may have shifted under any heading, so only what is surely in its place is shown. */
  private refuseMisaligned(row: number, cells: Cells, message: string): Verdict {
    const key = recoverKey(cells, this.map);
    if (key && !this.firstLineOfKey.has(key)) this.firstLineOfKey.set(key, row);
    const label = this.labelOf(alignedCells(cells, this.map));
    label.vin ??= shortText(cells.find(isFullVin) ?? '');
    return { kind: 'rejected', key, message, label, cells: [] };
  }

  private labelOf(cells: Cells): RowLabel {
    const text = (field: keyof ColumnMap) => firstText(cells, this.map[field]);
    const parts = {
      year: text('year'),
      make: text('make'),
      model: text('model'),
      trim: text('trim'),
    };
    return {
      vin: shortText(text('vin')),
      stockNumber: shortText(text('stockNumber') || text('ownId')),
      title: shortText(text('title') || composeTitle(parts)),
    };
  }
}

function shortText(text: string): string | null {
  return text === '' ? null : copyString(cutText(text, LIMITS.shortText));
}
