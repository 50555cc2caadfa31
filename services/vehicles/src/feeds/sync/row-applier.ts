import { UPLOAD_FEED_ID } from '@forecourt/contracts';
import { ServiceConfig } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { VehicleContent } from '../../core/vehicle.record';
import { toPicture, type Photo } from '../../core/photos/photo';
import { parseEntries, tallyOf, type Entry } from '../shared/entries';
import { FeedCollections } from '../shared/feed-collections';
import type { FeedRunRecord, Progress, RunBatch } from '../shared/run.records';
import { CandidateFinder } from './candidates';
import type { FileIndex } from './file-index';
import type { LeasedRun } from './leased-run';
import { LeavingVehicles } from './leaving-vehicles';
import { writePlanner, type Plan } from './plan-writes';
import { VehicleWriter } from './run-writer';

/** Takes a run's batches to its cars. A forecast decides in just the same way, and writes no car. */
@Injectable()
export class RowApplier {
  constructor(
    private readonly db: FeedCollections,
    private readonly candidates: CandidateFinder,
    private readonly leaving: LeavingVehicles,
    private readonly writer: VehicleWriter,
    private readonly config: ServiceConfig,
  ) {}

  forecast(run: LeasedRun, file: FileIndex): Promise<void> {
    return this.goThrough(run, file, true);
  }

  apply(run: LeasedRun, file: FileIndex): Promise<void> {
    return this.goThrough(run, file, false);
  }

  private async goThrough(run: LeasedRun, file: FileIndex, isForecast: boolean): Promise<void> {
    const next = (after: number) =>
      this.db.batches
        .of(run.record)
        .findOne(
          { runId: run.record._id, number: { $gt: after }, kind: { $ne: 'settled' } },
          { sort: { number: 1 } },
        );

    for (let batch = await next(run.record.checkpoint); batch;) {
      const current = batch;
      [batch] = await Promise.all([
        next(current.number),
        run.commit(() => this.settle(run.record, current, file, isForecast)),
      ]);
    }
  }

  private async settle(
    run: FeedRunRecord,
    batch: RunBatch,
    file: FileIndex,
    isForecast: boolean,
  ): Promise<Progress> {
    const staged = parseEntries(batch);
    const plans =
      batch.kind === 'leaving'
        ? await this.leaving.plan(run, staged, file, isForecast)
        : await this.planRows(run, staged, batch, file);
    const entries = isForecast
      ? plans.map(({ entry }) => entry)
      : await this.writer.carryOut(run, plans);

    const rewritten = { entries: JSON.stringify(entries), tally: tallyOf(entries) };
    await this.db.batches
      .of(run)
      .updateMany(
        { _id: batch._id },
        { $set: isForecast ? rewritten : { ...rewritten, contents: null } },
      );
    return {
      checkpoint: batch.number,
      done: run.done + entries.length,
      tally: tallyOf(entries, run.tally),
    };
  }

  private async planRows(
    run: FeedRunRecord,
    staged: Entry[],
    batch: RunBatch,
    file: FileIndex,
  ): Promise<Plan[]> {
    const contents = JSON.parse(batch.contents ?? '[]') as VehicleContent[];
    const rows = staged.map(({ row, key, stockKey = null, ownId = null, settings }, index) => {
      const content = contents[index];
      if (!content || !key) throw new Error('A staged row has lost its content');
      return { row, key, stockKey, ownId, content, settings };
    });
    const addressOf = (photo: Photo) => toPicture(photo, this.config).image.url;
    const decide = writePlanner(rows, await this.candidates.find(run, rows, file), {
      isUpload: run.feedId === UPLOAD_FEED_ID,
      supplied: run.supplied,
      addressOf,
    });

    return rows.map((read) => {
      const { row, key, stockKey, ownId, content, settings } = read;
      const { vin, stockNumber, title } = content;
      const { write, ...decision } = decide(read);
      const entry = { row, key, stockKey, ownId, settings, vin, stockNumber, title };
      return { entry: { ...entry, ...decision }, write };
    });
  }
}
