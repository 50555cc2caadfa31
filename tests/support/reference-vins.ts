import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.FORECOURT_REFERENCE_DIR;

/** Real sale records, as `{vin, year, make, model}`. They are other people's and not kept here. */
export const referenceVins =
  folder && parse(readFileSync(join(folder, 'vins.csv')), { columns: true });
