import { VIN_LENGTH, passesVinCheck } from '@forecourt/contracts';
import { readFile } from 'node:fs/promises';
import initSqlJs, { type Database, type SqlValue } from 'sql.js';
import type { VpicValues } from '../vpic-specification';
import { possibleYears } from './model-year';

interface Maker {
  wmi: string;
  vehicleType: string | null;
  make: string | null;
}

interface Match {
  field: string;
  value: string | null;
  make: string | null;
}

// Stray text and the short serial numbers from before 1981 begin with some maker's code by chance.
const MODERN_SHAPE = /^(?=.*[A-Z]).{10,16}\d{4}$/;

// The best match comes first: the newest schema's, and the latest entry within it.
const MATCHES = `
  SELECT field, value, make FROM schemas JOIN patterns USING (schemaId)
  WHERE wmi = ?1 AND (?2 IS NULL OR ?2 BETWEEN yearFrom AND yearTo) AND ?3 GLOB glob
  ORDER BY yearFrom DESC, id DESC`;

/** Looks VINs up in the file that scripts/vin-data.mjs makes. It blocks, so it runs in a child. */
export class VpicDatabase {
  private constructor(private readonly database: Database) {}

  static async open(path: string): Promise<VpicDatabase> {
    const [sqlite, bytes] = await Promise.all([initSqlJs(), readFile(path)]);
    return new VpicDatabase(new sqlite.Database(bytes));
  }

  lookUp(vin: string): VpicValues {
    const [maker] = this.rows<Maker>('SELECT * FROM makers WHERE wmi = ?', makerCode(vin));
    if (!maker) return {};

    const years = possibleYears(vin, maker.vehicleType);
    for (const year of years) {
      const matches = this.matches(maker, year, vin);
      if (matches.some(isModel)) return { ModelYear: year, ...this.valuesOf(matches) };
    }
    if (years.length === 0) {
      // With no year, only a model that the characters have always meant is safe.
      const [model, ...others] = this.matches(maker, null, vin).filter(isModel);
      if (model && others.every(({ value }) => value === model.value))
        return this.valuesOf([model]);
    }
    if (!MODERN_SHAPE.test(vin)) return {};

    // Outside North America the tenth character need not be a year, nor the ninth a check digit.
    const [year] = years;
    if (!year || !passesVinCheck(vin)) return { Make: maker.make };
    return { ModelYear: year, ...this.valuesOf(this.matches(maker, year, vin)), Make: maker.make };
  }

  private matches({ wmi }: Maker, year: number | null, vin: string): Match[] {
    // Patterns cover characters 4 to 8 and, after a bar, 10 to 17.
    return this.rows<Match>(MATCHES, wmi, year, `${vin.slice(3, 8)}|${vin.slice(9, VIN_LENGTH)}`);
  }

  private valuesOf(matches: Match[]): VpicValues {
    const engineModel = matches.find(({ field }) => field === 'EngineModel')?.value ?? null;
    const ofEngine = this.rows<Match>('SELECT * FROM engines WHERE model = trim(?)', engineModel);
    const values: VpicValues = { Make: matches.find(isModel)?.make };
    for (const { field, value } of [...matches, ...ofEngine]) values[field] ??= value;
    return values;
  }

  private rows<Row>(query: string, ...parameters: SqlValue[]): Row[] {
    const rows: Row[] = [];
    this.database.each(
      query,
      parameters,
      (row) => rows.push(row as Row),
      () => undefined,
    );
    return rows;
  }
}

const isModel = ({ field, value }: Match) => field === 'Model' && value !== null;

/** Small makers share a code that ends in 9, and are told apart by characters 12 to 14. */
const makerCode = (vin: string) => vin.slice(0, 3) + (vin[2] === '9' ? vin.slice(11, 14) : '');
