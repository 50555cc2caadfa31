import type {
  FeedEntry,
  FeedOutcome,
  FeedProgress,
  FeedRun,
  FeedRunCounts,
  PushedRun,
} from '@forecourt/contracts';
import { NO_ENTRIES, byOutcome, type Entry } from '../shared/entries';
import type { FeedRunRecord } from '../shared/run.records';

export const auditRecordOfRun = ({ _id, fileName }: FeedRunRecord) => ({
  id: _id,
  label: fileName ?? 'Feed run',
});

const STEPS = {
  read: 'reading',
  compare: 'comparing',
  apply: 'applying',
  undo: 'undoing',
} as const;

function progressOf({ status, phase, done, total }: FeedRunRecord): FeedProgress | null {
  if (status === 'queued') return { step: 'waiting', done: 0, total: null };
  if (status !== 'running') return null;
  return { step: STEPS[phase], done: total === null && phase !== 'read' ? 0 : done, total };
}

/** A row whose vehicle was sold, deleted or moved here changes nothing, and counts so. */
function countsOf({ rows, tally, isSetAside }: FeedRunRecord): FeedRunCounts {
  const counted = isSetAside ? { ...NO_ENTRIES, rejected: tally.rejected } : tally;
  const { created, updated, unchanged, skipped, archived, rejected } = counted;
  return { rows, created, updated, unchanged: unchanged + skipped, archived, rejected };
}

export function toPushedRun(run: FeedRunRecord): PushedRun {
  return { id: run._id, status: run.status, message: run.message, counts: countsOf(run) };
}

export function toFeedRun(
  run: FeedRunRecord,
  { layout, canUndo }: Pick<FeedRun, 'layout' | 'canUndo'>,
): FeedRun {
  return {
    ...toPushedRun(run),
    source: run.source,
    fileName: run.fileName,
    entryCounts: run.hasEntries ? byOutcome(run.tally) : null,
    problems: run.problems,
    progress: progressOf(run),
    // These tell of the whole file, and so of other dealerships' rows.
    ...(run.source === 'group' ? { layout: null, dealers: [] } : { layout, dealers: run.dealers }),
    currency: run.reading.currency,
    odometerUnit: run.reading.odometerUnit,
    archiveMissing: run.archiveMissing,
    hasQuestions: run.hasQuestions,
    isSetAside: run.isSetAside,
    canUndo,
    version: run.claims,
    createdAt: run.createdAt.toISOString(),
    finishedAt: run.finishedAt?.toISOString() ?? null,
  };
}

export function toFeedEntry(entry: Entry, id: string, outcome: FeedOutcome): FeedEntry {
  const {
    row,
    vehicleId = null,
    vin,
    stockNumber,
    title = null,
    price = null,
    changes = [],
    reason = null,
  } = entry;
  return { id, outcome, row, vehicleId, vin, stockNumber, title, price, changes, reason };
}
