import { meaningOf } from '../columns/recognise';
import type { Cells } from '../types';
import { isFullVin } from '../values/identifiers';
import { parseYear } from '../values/year';

/** The columns whose values show at a glance whether a line is a vehicle. */
export class Landmarks {
  private readonly vin: number;
  private readonly year: number;
  private readonly names: number[];

  constructor(headings: Cells) {
    const meanings = headings.map(meaningOf);
    this.vin = meanings.indexOf('vin');
    this.year = meanings.indexOf('year');
    this.names = (['make', 'model', 'title', 'name'] as const).map((name) =>
      meanings.indexOf(name),
    );
  }

  /** True when the VIN or the year stands where it should. */
  foundIn(cells: Cells): boolean {
    return this.hasVin(cells) || parseYear(cells[this.year] ?? '') !== null;
  }

  hasVin(cells: Cells): boolean {
    return isFullVin(cells[this.vin] ?? '');
  }

  namesIn(cells: Cells): string[] {
    return this.names.map((index) => cells[index] ?? '');
  }
}
