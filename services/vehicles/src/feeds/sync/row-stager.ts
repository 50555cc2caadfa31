import { UPLOAD_FEED_ID, type FeedLayout, type FeedQuestion } from '@forecourt/contracts';
import { SecretBox, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { INDEXES, RENAMED_FEED_VEHICLES } from '../../core/vehicle-indexes';
import { Vehicles } from '../../core/vehicles.collection';
import { sumCounts } from '../shared/entries';
import { FeedCollections } from '../shared/feed-collections';
import { openFeed, type OpenFeed } from '@forecourt/feed-reader';
import { RUN_MESSAGES } from '../shared/run-messages';
import type { FeedRunRecord, Progress } from '../shared/run.records';
import type { LeasedRun } from './leased-run';
import { RowSorter, type NewBatch } from './row-sorter';

/** Reads a whole file into MongoDB, so that one which breaks off changes no vehicle. */
@Injectable()
export class RowStager {
  constructor(
    private readonly db: FeedCollections,
    private readonly vehicles: Vehicles,
    private readonly secrets: SecretBox,
  ) {}

  /** Stops after the layout if that raises questions. */
  async stage(run: LeasedRun, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    const file = await openFeed(bytes, {
      ...run.record.reading,
      keepsDealer: ownDealers(run.record),
    });
    try {
      await run.commit(() => this.describe(run.record, file));
      if (!run.record.hasQuestions) await this.stageRows(run, file);
    } finally {
      await file.close();
    }
  }

  private describe(run: FeedRunRecord, file: OpenFeed): Progress {
    const layout = askingForDealerIds(run, file.layout);
    const columns = layout.columns.map((column) =>
      column.field ? column : { ...column, samples: [] },
    );
    return {
      layout: { ...layout, columns },
      sealedLayout: this.secrets.seal(JSON.stringify(layout)),
      hasQuestions: layout.questions.length > 0,
      supplied: file.supplied.map((field) => (field === 'photoUrls' ? 'photos' : field)),
    };
  }

  private async stageRows(run: LeasedRun, file: OpenFeed): Promise<void> {
    const sorter = new RowSorter(await this.upToDateVehicles(run.record));
    // One write is under way while the next rows are read.
    let writing = Promise.resolve();
    try {
      for await (const rows of file.rows) {
        const full = sorter.sort(rows);
        if (full.length === 0) continue;
        await writing;
        writing = this.store(run, sorter, full);
        writing.catch(() => undefined);
      }
    } finally {
      await writing;
    }
    await this.store(run, sorter, sorter.rest());
  }

  private store(run: LeasedRun, sorter: RowSorter, batches: NewBatch[]): Promise<void> {
    const { rows, hasUnknownRows, dealers } = sorter;
    const read = { rows, done: rows, hasUnknownRows, dealers, problems: [...sorter.problems] };
    return run.commit(async () => {
      const { _id: runId, checkpoint, settled: earlier } = run.record;
      const numbered = batches.map((batch, index) => ({
        _id: newId(),
        runId,
        number: checkpoint + index + 1,
        at: new Date(),
        ...batch,
      }));
      await this.db.batches.of(run.record).insertMany(numbered);
      const settled = sumCounts([earlier, ...batches.map(({ tally }) => tally)]);
      return {
        ...read,
        settled,
        tally: settled,
        checkpoint: checkpoint + batches.length,
        hasEntries: true,
      };
    });
  }

  /** By the hash of their last row. Most rows of most runs need no more than this. */
  private async upToDateVehicles(run: FeedRunRecord): Promise<Map<string, string>> {
    const vehicles = this.vehicles.of(run).each(
      {
        archivedBy: null,
        feedId: run.feedId,
        sellingStatus: { $ne: 'sold' },
        leftFeedAt: null,
        // Another row may have a better claim to a vehicle that the dealer has renamed.
        $nor: [RENAMED_FEED_VEHICLES],
      },
      { select: { feedHash: 1 }, hint: INDEXES.newest },
    );
    const byHash = new Map<string, string>();
    for await (const { _id, feedHash } of vehicles) if (feedHash) byHash.set(feedHash, _id);
    return byHash;
  }
}

function ownDealers({ routes, businessId }: FeedRunRecord) {
  if (routes.length === 0) return undefined;
  const own = new Set(
    routes.filter((route) => route.businessId === businessId).map(({ dealerId }) => dealerId),
  );
  return (dealerId: string | null) => dealerId !== null && own.has(dealerId);
}

/** Without that column a group's file would give all its vehicles to one dealership. */
function askingForDealerIds(run: FeedRunRecord, layout: FeedLayout): FeedLayout {
  const isShared =
    run.source === 'group' || (run.routes.length > 0 && run.feedId !== UPLOAD_FEED_ID);
  if (!isShared || layout.columns.some(({ field }) => field === 'dealerId')) return layout;
  const question: FeedQuestion = {
    message: RUN_MESSAGES.noDealerColumn,
    columnKeys: [],
    fields: ['dealerId'],
  };
  return { ...layout, questions: [...layout.questions, question] };
}
