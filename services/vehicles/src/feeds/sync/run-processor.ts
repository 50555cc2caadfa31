import { OutboundError, Transactions, inBackground, log } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from '../feed-collections';
import type { FeedJob } from '../feed-queue';
import { FeedError } from '../reader';
import { RUN_MESSAGES } from '../run-messages';
import { LeaseLost, LeasedRun } from './leased-run';
import { RunEndings } from './run-endings';
import { RunSteps } from './run-steps';
import { RunTidier } from './run-tidier';

/** A run that keeps killing its worker must not be tried for ever. */
const MAX_ATTEMPTS = 6;

/** Claims runs, and sees each to its end or hands it back. */
@Injectable()
export class RunProcessor {
  private readonly stopping = new AbortController();
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    private readonly db: FeedCollections,
    private readonly steps: RunSteps,
    private readonly endings: RunEndings,
    private readonly tidier: RunTidier,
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
    await this.tidier.tidyIfEnded(job);
  }

  private async runToEnd(run: LeasedRun): Promise<void> {
    try {
      await this.advance(run).catch(async (error: unknown) => {
        if (!(error instanceof FeedError || error instanceof OutboundError)) throw error;
        await run.commit(() => this.endings.failed(run.record, error.message));
      });
      const { _id: runId, status, tally } = run.record;
      log.info({ runId, status, tally }, 'feed run');
    } catch (error) {
      if (!run.signal.aborted && !(error instanceof LeaseLost)) throw error;
    } finally {
      await run.release();
    }
  }

  private async advance(run: LeasedRun): Promise<void> {
    if (run.record.attempts > MAX_ATTEMPTS)
      throw new FeedError(RUN_MESSAGES.interrupted(run.record));
    await this.steps.advance(run);
  }
}
