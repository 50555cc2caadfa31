import type { TempFile } from '../bytes/temp-file';
import { checkColumns, checkRows } from '../core/limits';
import { Sample } from '../core/sample';
import { cutText, copyString } from '../core/strings';
import type { TableRecord } from '../core/types';
import type { Fields } from './flatten';

type SparseCells = [column: number, text: string][];

const LATE_VALUES_SAMPLED = 5;
const LATE_VALUE_LENGTH = 2000;

/**
 * Any record may bring a new field, so the columns are known only at the end of the document. The
 * records wait on disk until then.
 */
export class SpooledTable {
  private readonly columns = new Map<string, number>();
  private readonly valueCounts: number[] = [];
  private readonly batches: { start: number; length: number }[] = [];
  private readonly first = new Sample<TableRecord>();
  /** Only the cells of columns that the first records say too little about. */
  private readonly late: TableRecord[] = [];
  private count = 0;

  constructor(private readonly file: TempFile) {}

  get isEmpty(): boolean {
    return this.count === 0;
  }

  get headings(): string[] {
    return [...this.columns.keys()];
  }

  get sample(): TableRecord[] {
    return [...this.first.records, ...this.late];
  }

  async add(records: Fields[]): Promise<void> {
    if (records.length === 0) return;
    checkRows(this.count + records.length);
    const batch = records.map((fields) => this.toSparseCells(fields));
    this.batches.push(await this.file.append(Buffer.from(JSON.stringify(batch))));
  }

  async *records(): AsyncGenerator<TableRecord[]> {
    let line = 0;
    for (const { start, length } of this.batches) {
      const batch = JSON.parse((await this.file.read(start, length)).toString()) as SparseCells[];
      yield batch.map((cells) => ({ line: ++line, cells: spread(cells) }));
    }
  }

  private toSparseCells(fields: Fields): SparseCells {
    const cells: SparseCells = [];
    const rare: SparseCells = [];
    for (const [path, text] of fields) {
      const column = this.columns.get(path) ?? this.addColumn(path);
      if (text === '') continue;
      cells.push([column, text]);
      const seen = this.valueCounts[column] ?? 0;
      if (seen >= LATE_VALUES_SAMPLED) continue;
      this.valueCounts[column] = seen + 1;
      rare.push([column, copyString(cutText(text, LATE_VALUE_LENGTH))]);
    }
    const line = ++this.count;
    if (!this.first.isFull) this.first.offer({ line, cells: spread(cells) });
    else if (rare.length > 0) this.late.push({ line, cells: spread(rare) });
    return cells;
  }

  private addColumn(path: string): number {
    const column = this.columns.size;
    checkColumns(column + 1);
    this.columns.set(copyString(path), column);
    return column;
  }
}

function spread(sparse: SparseCells): string[] {
  const cells: string[] = [];
  for (const [column, text] of sparse) {
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }
  return cells;
}
