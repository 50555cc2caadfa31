import { unescapeFormula } from '@forecourt/contracts';
import { StreamableFile } from '@nestjs/common';
import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';

export type CsvCell = string | number | null | undefined;

/** Without the byte-order mark, Excel does not read a file as UTF-8. */
export const CSV_OPENING = '\uFEFF';

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvLines(rows: CsvCell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    // Text that only looks escaped needs one more apostrophe to read back.
    cast: { string: (text) => (unescapeFormula(text) === text ? text : `'${text}`) },
  });
}

export function csvDownload(content: string | Readable, fileName: string): StreamableFile {
  return new StreamableFile(typeof content === 'string' ? Readable.from([content]) : content, {
    type: 'text/csv; charset=utf-8',
    disposition: `attachment; filename="${fileName}"`,
  });
}
