import { meaningOf } from '../columns/recognize';
import type { Meaning } from '../columns/vocabulary';
import { isMostly } from '../core/sample';
import type { Cells } from '../core/types';
import { isFullVin } from '../values/identifiers';
import { isModelYear, parseYear } from '../values/year';

/** The columns whose values show whether a line is a vehicle. */
export class KeyColumns {
  private readonly vin: number;
  private readonly year: number;
  private readonly names: number[];

  /** `rows` show the columns that the headings do not name. */
  constructor(headings: Cells, rows: Cells[]) {
    const meanings = headings.map(meaningOf);
    const find = (meaning: Meaning, holds: (text: string) => boolean) =>
      meanings.includes(meaning)
        ? meanings.indexOf(meaning)
        : headings.findIndex((_, index) => isMostly(rows, (cells) => holds(cells[index] ?? '')));
    this.vin = find('vin', isFullVin);
    this.year = find('year', isModelYear);
    this.names = (['make', 'model', 'title', 'name'] as const).map((name) =>
      meanings.indexOf(name),
    );
  }

  /** True when the VIN or the year stands where it should. */
  areAligned(cells: Cells): boolean {
    return this.hasVin(cells) || parseYear(cells[this.year] ?? '') !== null;
  }

  hasVin(cells: Cells): boolean {
    return isFullVin(cells[this.vin] ?? '');
  }

  namesIn(cells: Cells): string[] {
    return this.names.map((index) => cells[index] ?? '');
  }
}
