import { createCollections } from '@forecourt/platform';
import type { mongo } from 'mongoose';

const DAY_SECONDS = 86_400;
const HELD_DAYS = 7;
const ROWS_PER_BATCH = 50;

const READING = { currency: 'USD', odometerUnit: 'mi', choices: [] };
const NO_ENTRIES = {
  created: 0,
  updated: 0,
  unchanged: 0,
  archived: 0,
  flagged: 0,
  skipped: 0,
  rejected: 0,
  sold: 0,
  waiting: 0,
};

const NEW_FEED_FIELDS = {
  hostKey: null,
  pushDigest: null,
  intervalMinutes: 60,
  isPaused: false,
  reading: READING,
  routes: [],
  routedBy: null,
  failures: 0,
};

const NEW_RUN_FIELDS = {
  source: 'url',
  fileId: null,
  fileName: null,
  reading: READING,
  archiveMissing: true,
  stopsAtPreview: false,
  routes: [],
  routedBy: null,
  forwards: [],
  done: 0,
  total: null,
  layout: null,
  sealedLayout: null,
  hasQuestions: false,
  dealers: [],
  notUndone: 0,
  revalidation: null,
  sameAsRunId: null,
  attempts: 0,
};

type Counts = Record<
  'rows' | 'created' | 'updated' | 'unchanged' | 'archived' | 'rejected',
  number
>;

interface OldRun {
  _id: string;
  businessId: string;
  status: string;
  phase: string;
  checkpoint: number;
  message: string;
  counts: Counts;
  finishedAt: Date | null;
}

interface OldRow {
  row: number;
  key: string;
  stockKey: string | null;
  isSold: boolean;
  content: { vin: string | null; stockNumber: string | null; title: string } | null;
}

export async function addImports(db: mongo.Db): Promise<void> {
  await createCollections(db, {
    feeds: [{ key: { pushDigest: 1 } }, { key: { 'routes.businessId': 1 } }],
    feedRuns: [
      { key: { fileId: 1 } },
      {
        name: 'one_running',
        key: { businessId: 1 },
        unique: true,
        partialFilterExpression: { status: 'running' },
      },
    ],
    feedBatches: [
      { key: { runId: 1, number: 1 }, unique: true },
      { key: { at: 1 }, expireAfterSeconds: 91 * DAY_SECONDS },
    ],
    feedFiles: [{ key: { fileId: 1 } }, { key: { at: 1 }, expireAfterSeconds: 15 * DAY_SECONDS }],
  });
  const runs = db.collection<OldRun>('feedRuns');
  if (await runs.indexExists('one_running_and_one_waiting'))
    await runs.dropIndex('one_running_and_one_waiting');

  await db
    .collection('vehicles')
    .updateMany({ leftFeedAt: { $exists: false } }, { $set: { leftFeedAt: null } });
  await db
    .collection('feeds')
    .updateMany({ reading: { $exists: false } }, { $set: NEW_FEED_FIELDS });
  for await (const run of runs.find({ counts: { $exists: true } })) {
    const isStaged = run.finishedAt === null && run.phase !== 'read';
    const state = isStaged ? await restage(db, run) : asEnded(run);
    const isSetAside = run.message.startsWith('A newer run');
    await runs.updateOne(
      { _id: run._id },
      {
        $set: { ...NEW_RUN_FIELDS, ...state, rows: run.counts.rows, isSetAside },
        $unset: { counts: true },
      },
    );
  }
  await db.dropCollection('stagedRows');
}

function asEnded({ phase, status, counts: { rows, ...counts } }: OldRun) {
  const sold =
    status === 'applied'
      ? rows - counts.created - counts.updated - counts.unchanged - counts.rejected
      : 0;
  const tally = { ...NO_ENTRIES, ...counts, sold };
  const wroteNothing = counts.created + counts.updated + counts.archived === 0;
  const lastPhase = phase === 'read' || (status === 'failed' && wroteNothing) ? 'read' : 'apply';
  return {
    tally,
    settled: tally,
    supplied: [],
    hasEntries: false,
    isConfirmed: false,
    phase: lastPhase,
  };
}

/** A run that is held or half applied goes on from the very rows that it had read. */
async function restage(db: mongo.Db, run: OldRun) {
  const { _id: runId, businessId, counts } = run;
  const batches = db.collection<{ _id: string; runId: string }>('feedBatches');
  await batches.deleteMany({ runId });
  const { created, updated, unchanged, archived, rejected } = counts;
  const settled = { ...NO_ENTRIES, created, updated, unchanged, archived, rejected };
  const supplied = new Set<string>();

  let number = 0;
  const store = async (kind: 'rows' | 'settled', rows: OldRow[]) => {
    if (rows.length === 0) return;
    const entries = rows.map((row) => toEntry(row, kind));
    const tally = { ...NO_ENTRIES };
    for (const { verdict } of entries) tally[verdict]++;
    settled.sold += tally.sold;
    if (kind === 'rows') settled.waiting += rows.length;
    const contents = kind === 'rows' ? JSON.stringify(rows.map(({ content }) => content)) : null;
    const batch = {
      businessId,
      number: ++number,
      kind,
      tally,
      entries: JSON.stringify(entries),
      contents,
      at: new Date(),
    };
    await batches.insertOne({ _id: `${runId}-${number}`, runId, ...batch });
  };

  const piles = { rows: [] as OldRow[], settled: [] as OldRow[] };
  for await (const row of db.collection<OldRow>('stagedRows').find({ runId }).sort({ row: 1 })) {
    const kind = row.content && row.row > run.checkpoint ? 'rows' : 'settled';
    for (const field of Object.keys(row.content ?? {})) supplied.add(field);
    if (piles[kind].push(row) === ROWS_PER_BATCH) await store(kind, piles[kind].splice(0));
  }
  await store('rows', piles.rows);
  await store('settled', piles.settled);

  const isConfirmed = run.status !== 'held';
  return {
    phase: 'compare',
    isConfirmed,
    // A held run must expire before its batches do.
    ...(!isConfirmed && { dueAt: new Date(Date.now() + HELD_DAYS * DAY_SECONDS * 1000) }),
    supplied: [...supplied],
    settled,
    tally: settled,
    hasEntries: true,
  };
}

function toEntry({ row, key, stockKey, isSold, content }: OldRow, kind: 'rows' | 'settled') {
  const { vin = null, stockNumber = null, title = null } = content ?? {};
  const verdict = isSold ? 'sold' : content ? 'waiting' : 'rejected';
  return {
    verdict,
    row,
    key,
    vin,
    stockNumber,
    title,
    ...(kind === 'rows' && { stockKey }),
  } as const;
}
