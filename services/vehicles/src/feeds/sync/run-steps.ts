import { Injectable } from '@nestjs/common';
import { NO_ENTRIES } from '../shared/entries';
import { FeedCollections } from '../shared/feed-collections';
import { FeedError } from '@forecourt/feed-reader';
import { RUN_MESSAGES } from '../shared/run-messages';
import {
  NO_PROGRESS,
  NOTHING_READ,
  ended,
  type FeedRunRecord,
  type Progress,
} from '../shared/run.records';
import { FileIndex } from './file-index';
import { GroupForwarder } from './group-forwarder';
import type { LeasedRun } from './leased-run';
import { LeavingVehicles, type Leaving } from './leaving-vehicles';
import { RowApplier } from './row-applier';
import { RowStager } from './row-stager';
import { RunEndings } from './run-endings';
import { RunInput } from './run-input';
import { RunUndoer } from './run-undoer';

/** Fewer vehicles than this can leave a small inventory in an ordinary week. */
const MIN_VEHICLES_TO_HOLD = 5;

/** Takes a run through its phases: read the whole file, compare it with the inventory, apply it. */
@Injectable()
export class RunSteps {
  constructor(
    private readonly db: FeedCollections,
    private readonly input: RunInput,
    private readonly stager: RowStager,
    private readonly leaving: LeavingVehicles,
    private readonly applier: RowApplier,
    private readonly undoer: RunUndoer,
    private readonly group: GroupForwarder,
    private readonly endings: RunEndings,
  ) {}

  async advance(run: LeasedRun): Promise<void> {
    if (run.record.phase === 'undo') return this.undo(run);
    if (run.record.phase === 'read') await this.read(run);
    if (run.record.status !== 'running') return;
    const file = await FileIndex.of(run.record, this.db);
    if (run.record.phase === 'compare') await this.compare(run, file);
    if (run.record.phase === 'apply') await this.apply(run, file);
  }

  private async read(run: LeasedRun): Promise<void> {
    // A download cannot be resumed, so an earlier claim's rows go.
    await run.commit(async () => {
      await this.db.batches.of(run.record).deleteMany({ runId: run.record._id });
      return { ...NOTHING_READ, message: RUN_MESSAGES.reading };
    });

    const download = new AbortController();
    try {
      const input = await this.input.open(run, AbortSignal.any([run.signal, download.signal]));
      if ('sameAs' in input) {
        await run.commit(() => this.repeat(run.record, input.sameAs));
        return;
      }
      await this.stager.stage(run, input.bytes);
    } finally {
      download.abort();
    }

    const [question] = run.record.layout?.questions ?? [];
    if (question) {
      return run.commit(() =>
        this.endings.awaitDealer(run.record, 'preview', RUN_MESSAGES.asks(question.message)),
      );
    }
    const forwarding = await this.group.decide(run.record);
    await run.commit(async () => ({
      ...forwarding,
      // The others need not wait for this dealership's word on its own vehicles.
      ...(!run.record.stopsAtPreview &&
        (await this.group.forward({ ...run.record, ...forwarding }))),
      phase: 'compare',
      message: RUN_MESSAGES.comparing,
    }));
  }

  private async repeat(run: FeedRunRecord, last: FeedRunRecord): Promise<Progress> {
    const { rows, problems, dealers, revalidation } = last;
    const { sold, rejected } = last.tally;
    const tally = { ...NO_ENTRIES, sold, rejected, unchanged: rows - sold - rejected };
    const ending = await this.endings.applied(run, RUN_MESSAGES.notModified);
    const sameAsRunId = last.sameAsRunId ?? last._id;
    return { ...ending, phase: 'apply', rows, problems, dealers, revalidation, tally, sameAsRunId };
  }

  private async compare(run: LeasedRun, file: FileIndex): Promise<void> {
    const { rows, settled, stopsAtPreview, isConfirmed } = run.record;
    const isUnreadable = rows > 0 && settled.rejected === rows;
    // A preview lets the dealer mend it, by choosing other columns.
    if (isUnreadable && !stopsAtPreview) throw new FeedError(RUN_MESSAGES.nothingReadable);

    const leaving = await this.leaving.stage(run, file);
    const start = { ...NO_PROGRESS, tally: settled, total: settled.waiting + leaving.missing };
    const reasonToHold = whyHold(run.record, leaving);
    if (isConfirmed || !(stopsAtPreview || reasonToHold))
      return run.commit(() => ({ ...start, phase: 'apply' }));

    await run.commit(() => start);
    await this.applier.forecast(run, file);
    await run.commit(() =>
      reasonToHold && !stopsAtPreview
        ? this.endings.awaitDealer(run.record, 'held', reasonToHold)
        : this.endings.awaitDealer(run.record, 'preview', RUN_MESSAGES.previewed(run.record)),
    );
  }

  private async apply(run: LeasedRun, file: FileIndex): Promise<void> {
    await run.commit(async () => ({
      ...(await this.group.forward(run.record)),
      message: RUN_MESSAGES.applying,
    }));
    await this.applier.apply(run, file);
    await run.commit(() => this.endings.applied(run.record, RUN_MESSAGES.applied(run.record)));
  }

  private async undo(run: LeasedRun): Promise<void> {
    await run.commit(() => ({ message: RUN_MESSAGES.undoing }));
    await this.undoer.undo(run);
    await run.commit(() => ended('undone', RUN_MESSAGES.undone(run.record)));
  }
}

function whyHold(
  { rows, routes, businessId }: FeedRunRecord,
  { archiving, listed }: Leaving,
): string | null {
  const onlyPassesOn =
    routes.length > 0 && routes.every((route) => route.businessId !== businessId);
  if (rows === 0 && (archiving > 0 || !onlyPassesOn)) return RUN_MESSAGES.heldEmpty(archiving);
  const losesMost = archiving >= MIN_VEHICLES_TO_HOLD && archiving > listed / 2;
  return losesMost ? RUN_MESSAGES.heldShrunk(archiving, listed) : null;
}
