import type { TableRecord } from '../types';

export interface ParsedRecord extends TableRecord {
  lastLine: number;
  /** The file ends in this record, with no line end after it. */
  unterminated: boolean;
}
