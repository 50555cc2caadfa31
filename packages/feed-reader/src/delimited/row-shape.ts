import { FeedError } from '../core/errors';
import { isMostly } from '../core/sample';
import type { Cells, TableRecord } from '../core/types';
import type { Header } from './find-header';
import type { KeyColumns } from '../grid/key-columns';
import type { ParsedRecord } from './record-parser';

const SPLIT_NUMBER = /(^|\n)[$€£]?\d{1,3}\n\d{3}(\.\d+)?(\n|$)/;

/**
 * Decides whether a record's cells stand under their headings. One cell too many or too few puts
 * the cost under Price, so another width passes only if the whole file has it.
 */
export class RowShape {
  private readonly namedWidth: number;
  private readonly width: number;
  private readonly dropsEmptyEnds: boolean;

  constructor(
    private readonly header: Header,
    private readonly keyColumns: KeyColumns,
    sample: ParsedRecord[],
  ) {
    const rows = sample.map(({ cells }) => cells);
    this.namedWidth = header.headings.findLastIndex(Boolean) + 1;
    this.width = this.usualWidth(rows);
    const short = rows.filter((cells) => cells.length < this.namedWidth);
    this.dropsEmptyEnds =
      short.length > 1 &&
      short.every((cells) => keyColumns.areAligned(cells)) &&
      rows.every((cells) => cells.at(-1) !== '');
  }

  check(record: ParsedRecord): TableRecord {
    const { line, cells } = record;
    if (record.lastLine > line) this.refuseSwallowedRows(record);
    if (record.unterminated && cells.length < this.namedWidth) {
      throw new FeedError(
        `The file ends in the middle of the record on line ${line}, after ${cells.length} of its ${this.namedWidth} values: it was cut short. Export it again.`,
      );
    }
    if (this.linesUp(cells)) return record;
    const fix =
      cells.length > this.width
        ? 'Put quotation marks around any value that contains the separator.'
        : 'Add the missing values, and put quotation marks around any that contains a line break.';
    const misalignment = `The row has ${cells.length} values where ${this.width} are expected. ${fix}`;
    return { line, cells, misalignment };
  }

  private linesUp(cells: Cells): boolean {
    if (cells.length === this.width) return cells.slice(this.header.headings.length).every(isEmpty);
    return cells.length < this.width && this.dropsEmptyEnds && this.keyColumns.areAligned(cells);
  }

  /** Some writers end the header, or every row, with one more separator. */
  private usualWidth(rows: Cells[]): number {
    const headerWidth = this.header.headings.length;
    if (isMostly(rows, (cells) => cells.length === this.namedWidth)) return this.namedWidth;
    const endsWithSeparator = (cells: Cells) =>
      cells.length === headerWidth + 1 && cells.at(-1) === '' && !this.maySplitNumber(cells);
    return isMostly(rows, endsWithSeparator) ? headerWidth + 1 : headerWidth;
  }

  private maySplitNumber(cells: Cells): boolean {
    return this.header.delimiter === ',' && SPLIT_NUMBER.test(cells.join('\n'));
  }

  /** A stray quote at the start of a value runs on to the next quote, over the vehicles between. */
  private refuseSwallowedRows({ line, lastLine, cells }: ParsedRecord): void {
    const { delimiter } = this.header;
    const vehicles = cells
      .join(delimiter)
      .split('\n')
      .map((text) => text.split(delimiter, this.namedWidth))
      .filter((pieces) => pieces.length === this.namedWidth)
      .filter((pieces) => this.keyColumns.areAligned(pieces.map((piece) => piece.trim())));
    if (vehicles.length > 1) {
      throw new FeedError(
        `A quotation mark on line ${line} is not closed until line ${lastLine}, which joins several vehicles into one. Remove it, or export with every value in quotation marks.`,
      );
    }
  }
}

function isEmpty(cell: string): boolean {
  return cell === '';
}
