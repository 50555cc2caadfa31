import { checkSkippedRows } from '../limits';
import type { Cells, TableRecord } from '../types';
import type { Landmarks } from './landmarks';

const LETTER = /\p{L}/u;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;
const FOOTER =
  /^\W*((grand |sub-? ?)?totals?|sum(me)?|gesamt|count|average|end of|page \d|source|notes?|(report )?(generated|exported|printed|created)|\d+ (vehicles?|cars?|units?|rows?|records?))\b|^(#|\/\/)\s/i;

export async function* withoutFurniture<T extends TableRecord>(
  batches: AsyncIterable<T[]>,
  header: Cells,
  landmarks: Landmarks,
): AsyncGenerator<T[]> {
  let skipped = 0;
  for await (const records of batches) {
    const kept = records.filter(({ cells }) => !isFurniture(cells, header, landmarks));
    skipped += records.length - kept.length;
    checkSkippedRows(skipped);
    if (kept.length > 0) yield kept;
  }
}

/** Whether a record is part of the report and not a vehicle: a rule, a header, a totals row. */
function isFurniture(cells: Cells, header: Cells, landmarks: Landmarks): boolean {
  const label = cells.find((cell) => LETTER_OR_DIGIT.test(cell));
  if (label === undefined) return true;
  if (header.every((heading, index) => sameWords(heading, cells[index]))) return true;
  // A totals row with no label leaves the first column empty.
  const isSummary = FOOTER.test(label) || (!cells[0] && !cells.some((cell) => LETTER.test(cell)));
  if (!isSummary || landmarks.hasVin(cells)) return false;
  if (cells.filter(Boolean).length === 1) return true;
  if (landmarks.foundIn(cells)) return false;
  return landmarks.namesIn(cells).every((name) => !LETTER.test(name) || FOOTER.test(name));
}

function sameWords(heading: string, cell = ''): boolean {
  return heading.length === cell.length && heading.toLowerCase() === cell.toLowerCase();
}
