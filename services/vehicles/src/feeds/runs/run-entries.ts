import type { DealerCaller, FeedEntry, FeedOutcome } from '@forecourt/contracts';
import { AppError, CSV_OPENING, Page, csvLines, type ListQuery } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Readable } from 'node:stream';
import { byOutcome, outcomeOf, parseEntries, type EntryCounts } from '../shared/entries';
import { FeedCollections } from '../shared/feed-collections';
import type { EntryFilter } from '../shared/feed.inputs';
import type { FeedRunRecord } from '../shared/run.records';
import { RunHistory } from './run-history';
import { toFeedEntry } from './run-views';

function countIn(tally: EntryCounts, outcome: FeedOutcome | undefined): number {
  const counts = byOutcome(tally);
  return outcome ? counts[outcome] : Object.values(counts).reduce((sum, count) => sum + count);
}

/** Reads back what a run did, or would do, row by row. */
@Injectable()
export class RunEntries {
  constructor(
    private readonly db: FeedCollections,
    private readonly history: RunHistory,
  ) {}

  /** The batches' tallies say which of them hold the page, so only those are read. */
  async page(
    caller: DealerCaller,
    runId: string,
    list: ListQuery<EntryFilter>,
  ): Promise<Page<FeedEntry>> {
    const { filter, skip, limit, sort } = list;
    const batches = this.db.batches.of(await this.history.find(caller, runId));
    const direction = sort._id ?? 1;
    const batchCounts = await batches.find(
      { runId },
      { sort: { number: direction }, select: { tally: 1 } },
    );

    const items: FeedEntry[] = [];
    let total = 0;
    for (const { _id, tally } of batchCounts) {
      const from = Math.max(0, skip - total);
      const count = countIn(tally, filter.outcome);
      total += count;
      if (from >= count || items.length === limit) continue;

      const batch = await batches.findOne({ _id }, { select: { entries: 1 } });
      const matching = (batch ? parseEntries(batch) : []).flatMap((entry, index) => {
        const outcome = outcomeOf(entry.verdict);
        return outcome && outcome === (filter.outcome ?? outcome)
          ? toFeedEntry(entry, `${_id}-${index}`, outcome)
          : [];
      });
      items.push(
        ...(direction === 1 ? matching : matching.reverse()).slice(
          from,
          from + limit - items.length,
        ),
      );
    }
    return new Page(items, skip, total);
  }

  async refusedCsv(caller: DealerCaller, runId: string): Promise<Readable> {
    const asked = await this.history.find(caller, runId);
    const run = asked.sameAsRunId ? await this.history.find(caller, asked.sameAsRunId) : asked;
    if (!run.hasEntries && run.tally.rejected > 0) {
      throw new AppError(
        404,
        'not_found',
        "This run's rows are no longer kept. Download those of a newer run.",
      );
    }
    return Readable.from(this.refusedRows(run), { objectMode: false });
  }

  /** Only the columns that are read, since any other might be a cost. */
  private async *refusedRows(run: FeedRunRecord): AsyncGenerator<string> {
    const read = (run.layout?.columns ?? []).filter(({ field }) => field !== null);
    const headings = [...new Set(read.map(({ heading }) => heading))];
    yield CSV_OPENING + csvLines([['Line', 'Why it was refused', 'Car', ...headings]]);

    for await (const batch of this.db.batchesOf(run, { 'tally.rejected': { $gt: 0 } })) {
      const rows = parseEntries(batch)
        .filter(({ verdict }) => verdict === 'rejected')
        .map(({ row, reason, vin, stockNumber, title, cells }) => {
          const byHeading = new Map(cells);
          return [
            row,
            reason,
            vin ?? stockNumber ?? title,
            ...headings.map((heading) => byHeading.get(heading)),
          ];
        });
      yield csvLines(rows);
    }
  }
}
