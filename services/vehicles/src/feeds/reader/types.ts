import type { DistanceUnit, VehicleDetails } from '@forecourt/contracts';

export interface FeedVehicle extends VehicleDetails {
  priceCents: number | null;
  currency: string;
  photoUrls: string[];
}

/** `row` is the line of the file on which the record starts. */
export type FeedRow =
  | { kind: 'vehicle'; row: number; key: string; vehicle: FeedVehicle; warnings: string[] }
  | { kind: 'sold'; row: number; key: string }
  // The key is given when it can be trusted, so that the car does not count as gone.
  | { kind: 'rejected'; row: number; key: string | null; message: string };

/** These apply where the file does not state its own. */
export interface FeedDefaults {
  currency: string;
  odometerUnit: DistanceUnit;
}

export type Cells = readonly string[];

export interface TableRecord {
  line: number;
  /** Trimmed, and in the order of the table's headings. */
  cells: Cells;
  /** Why the cells cannot be trusted to stand under their headings. */
  misfit?: string;
}

/** What a file format hands to the stages that give it meaning. */
export interface Table {
  headings: string[];
  records: AsyncIterable<TableRecord>;
}

/** Why a row cannot be listed. */
export interface Rejection {
  rejection: string;
}

export type Warn = (message: string) => void;
