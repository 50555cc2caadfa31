import type {
  ColumnChoice,
  DistanceUnit,
  FeedLayout,
  TitleStatus,
  VehicleDetails,
} from '@forecourt/contracts';

export interface FeedVehicle extends VehicleDetails {
  priceCents: number | null;
  currency: string;
  photoUrls: string[];
}

/** What a dealer sets by hand. No feed supplies it, but our own export carries it. */
export interface ExportedSettings {
  enabled: boolean;
  titleStatus: TitleStatus | null;
  priceMaxCents: number | null;
}

/** Names a row that is not a vehicle, as well as its cells allow. */
export interface RowLabel {
  vin: string | null;
  stockNumber: string | null;
  title: string | null;
}

export type Verdict =
  | {
      kind: 'vehicle';
      key: string;
      ownId: string | null;
      vehicle: FeedVehicle;
      settings?: ExportedSettings;
      warnings: string[];
    }
  | { kind: 'sold'; key: string; label: RowLabel }
  | {
      kind: 'rejected';
      /** Given when it can be trusted, so that the vehicle does not count as gone. */
      key: string | null;
      message: string;
      label: RowLabel;
      /** Only of columns that have a field, and none when the cells may have shifted. */
      cells: [heading: string, text: string][];
    }
  | { kind: 'elsewhere' };

/** `row` is the line or row on which the record starts; in XML and JSON, its position. */
export type FeedRow = { row: number; dealerId: string | null } & Verdict;

/** These apply where the file does not state its own. */
export interface FeedDefaults {
  currency: string;
  odometerUnit: DistanceUnit;
}

export interface ReadOptions extends FeedDefaults {
  /** Keys that the file does not have are ignored. */
  choices: ColumnChoice[];
  /** Asked only when the file has a dealer id column, and before repeats are looked for. */
  keepsDealer?: (dealerId: string | null) => boolean;
}

export interface OpenFeed {
  /** With questions, `rows` yields nothing. */
  layout: FeedLayout;
  /** The values that the file has a column for. */
  supplied: (keyof FeedVehicle)[];
  /** A FeedError may follow any number of rows, so nothing should be applied before the last. */
  rows: AsyncIterable<FeedRow[]>;
  /** Ends the source and removes temporary files. */
  close(): Promise<void>;
}

export type Cells = readonly string[];

export interface TableRecord {
  line: number;
  /** Trimmed, and in the order of the table's headings. */
  cells: Cells;
  /** Why the cells cannot be trusted to stand under their headings. */
  misalignment?: string;
  /** It stands below a row that says only "Sold". */
  isUnderSold?: boolean;
}

/** What a file format hands to the stages that give it meaning. */
export interface Table {
  /** In words, for the dealer. */
  format: string;
  /** What a record's `line` counts. */
  place: 'line' | 'row' | 'record';
  headings: Cells;
  /** Headings come from a header, are paths as in "mileage.value", or are only "Column 3". */
  naming: 'header' | 'paths' | 'none';
  /** The records from which the columns are understood. They come again in `records`. */
  sample: TableRecord[];
  records: AsyncIterable<TableRecord[]>;
}

/** Why a row cannot be listed. */
export interface Rejection {
  rejection: string;
}

export type Warn = (message: string) => void;
