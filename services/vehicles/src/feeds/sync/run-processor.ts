import { OutboundError, Transactions, inBackground, log } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from '../feed-collections';
import type { FeedJob } from '../feed-queue';
import { FeedError } from '../reader';
import { RUN_MESSAGES } from '../run-messages';
import { LeaseLost, LeasedRun, type Progress } from './leased-run';
import { LeavingCars } from './leaving-cars';
import { RowApplier } from './row-applier';
import { RowStager } from './row-stager';

/** A run that keeps killing its worker must not be tried for ever. */
const MAX_CLAIMS = 6;

/** Fewer cars than this can leave a small lot in an ordinary week. */
const MIN_CARS_TO_HOLD = 5;

/** Takes a run through its phases: read the whole file, apply it, archive what left. */
@Injectable()
export class RunProcessor {
  private readonly stopping = new AbortController();
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    private readonly db: FeedCollections,
    private readonly stager: RowStager,
    private readonly applier: RowApplier,
    private readonly leaving: LeavingCars,
    private readonly transactions: Transactions,
  ) {}

  async process(job: FeedJob): Promise<void> {
    if (this.stopping.signal.aborted) return;
    const work = this.claimAndRun(job);
    this.underWay.add(work);
    await work.finally(() => this.underWay.delete(work));
  }

  /** Hands unfinished runs back, to be resumed from their checkpoint. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.allSettled(this.underWay);
  }

  private async claimAndRun(job: FeedJob): Promise<void> {
    const { signal } = this.stopping;
    const run = await LeasedRun.claim(job.runId, signal, this.db.runs.of(job), this.transactions);
    if (run) await inBackground(run.record.requestId ?? undefined, () => this.runToEnd(run));
    await this.tidyIfEnded(job);
  }

  private async runToEnd(run: LeasedRun): Promise<void> {
    try {
      await this.advance(run).catch(async (error: unknown) => {
        if (!(error instanceof FeedError || error instanceof OutboundError)) throw error;
        await run.commit(() => ended('failed', error.message));
      });
      const { _id: runId, status, counts } = run.record;
      log.info({ runId, status, counts }, 'feed run');
    } catch (error) {
      if (!run.signal.aborted && !(error instanceof LeaseLost)) throw error;
    } finally {
      await run.release();
    }
  }

  private async advance(run: LeasedRun): Promise<void> {
    if (run.record.claims > MAX_CLAIMS) throw new FeedError(RUN_MESSAGES.interrupted(run.record));

    if (run.record.phase === 'read') {
      await this.stager.stage(run);
      const reasonToHold = await this.reasonToHold(run);
      if (reasonToHold) return run.commit(() => this.hold(run, reasonToHold));
      await run.commit(() => ({ phase: 'apply' }));
    }
    await run.commit(() => ({ message: RUN_MESSAGES.applying }));
    if (run.record.phase === 'apply') await this.applier.apply(run);
    await this.leaving.archive(run);
    await run.commit(() => ended('applied', RUN_MESSAGES.applied(run.record)));
  }

  private async reasonToHold(run: LeasedRun): Promise<string | null> {
    const { rows, rejected } = run.record.counts;
    if (rows > 0 && rejected === rows) throw new FeedError(RUN_MESSAGES.nothingReadable);

    const { leaving, listed } = await this.leaving.foresee(run.record);
    if (rows === 0) return RUN_MESSAGES.heldEmpty(leaving);
    const losesMost = leaving >= MIN_CARS_TO_HOLD && leaving > listed / 2;
    return losesMost ? RUN_MESSAGES.heldShrunk(leaving, listed) : null;
  }

  private async hold({ record }: LeasedRun, message: string): Promise<Progress> {
    // Writing the feed makes this conflict with a run being queued at the same moment.
    await this.db.feeds.of(record).update({}, { $inc: { version: 1 } });
    if ((await this.db.runs.of(record).count({ status: 'queued' })) > 0) {
      return ended('failed', RUN_MESSAGES.superseded);
    }
    return { status: 'held', phase: 'apply', message, dueAt: null };
  }

  private async tidyIfEnded(job: FeedJob): Promise<void> {
    const runs = this.db.runs.of(job);
    const hasEnded = { _id: job.runId, finishedAt: { $ne: null } };
    if ((await runs.count(hasEnded)) === 0) return;
    await this.db.stagedRows.of(job).deleteMany({ runId: job.runId });
    await runs.update(hasEnded, { $set: { dueAt: null } });
  }
}

/** The run stays due until its staged rows are gone. */
function ended(status: 'applied' | 'failed', message: string): Progress {
  return { status, message, finishedAt: new Date() };
}
