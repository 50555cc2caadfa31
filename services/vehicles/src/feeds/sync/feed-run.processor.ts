import {
  FailedJobs,
  JobProcessor,
  LeaseLost,
  Transactions,
  inBackground,
  inTrace,
  log,
} from '@forecourt/platform';
import { Processor } from '@nestjs/bullmq';
import type { Job } from 'bullmq';
import { OutboundError } from '../../outbound';
import { isRepeatable, jobOf } from '../shared/run-monitor';
import { FeedCollections } from '../shared/feed-collections';
import { FEED_QUEUE, type FeedJob } from '../shared/feed-queue';
import { FeedError } from '@forecourt/feed-reader';
import { RUN_MESSAGES } from '../shared/run-messages';
import type { Progress } from '../shared/run.records';
import { LeasedRun } from './leased-run';
import { RunEndings } from './run-endings';
import { countRun, outcomeOf } from './run-metrics';
import { RunSteps } from './run-steps';
import { RunCleanup } from './run-cleanup';

/** A run that keeps killing its worker must not be tried for ever. */
const MAX_ATTEMPTS = 6;

/** Runs mostly wait for the network, so one slow feed need not hold up the others. */
const RUNS_AT_ONCE = 16;

const isExhausted = ({ record }: LeasedRun) => record.attempts > MAX_ATTEMPTS;

/** Claims runs, and sees each to its end or hands it back. */
@Processor(FEED_QUEUE, { concurrency: RUNS_AT_ONCE })
export class FeedRunProcessor extends JobProcessor<FeedJob> {
  constructor(
    private readonly db: FeedCollections,
    private readonly steps: RunSteps,
    private readonly endings: RunEndings,
    private readonly cleanup: RunCleanup,
    private readonly failedJobs: FailedJobs,
    private readonly transactions: Transactions,
  ) {
    super();
  }

  protected async handle({ data: job }: Job<FeedJob>, stopping: AbortSignal): Promise<void> {
    const run = await LeasedRun.claim(job, stopping, this.db.runs, this.transactions);
    if (run) {
      const { source, requestId } = run.record;
      const attributes = {
        'forecourt.run_id': job.runId,
        'forecourt.run_source': source,
        'forecourt.request_id': requestId ?? undefined,
      };
      await inBackground(requestId ?? undefined, () =>
        inTrace('feed run', attributes, async (span) => {
          await run.hold(() => this.runToEnd(run));
          span.setAttribute('forecourt.run_status', run.record.status);
        }),
      );
    }
    await this.cleanup.cleanUpIfEnded(job);
  }

  private async runToEnd(run: LeasedRun): Promise<void> {
    try {
      await this.advance(run).catch(async (error: unknown) => {
        if (!(error instanceof FeedError || error instanceof OutboundError)) throw error;
        await run.commit(() => this.fail(run, error.message));
      });
      const { _id: runId, status, tally } = run.record;
      log.info({ runId, status, tally }, 'feed run');
      countRun(isExhausted(run) ? 'given_up' : outcomeOf(run.record));
      if (!isExhausted(run)) await this.failedJobs.succeeded(jobOf(run.record));
    } catch (error) {
      if (run.signal.aborted || error instanceof LeaseLost) return;
      countRun('interrupted');
      // It is tried again within seconds, when its lease runs out.
      await this.failedJobs.failed(jobOf(run.record), error, { canRetry: false });
      throw error;
    }
  }

  /** The dealer hears of every failure, and the operator only of those that are ours. */
  private async fail(run: LeasedRun, message: string): Promise<Progress> {
    const { record } = run;
    if (isExhausted(run)) {
      const canRetry = isRepeatable(record);
      await this.failedJobs.gaveUp(jobOf(record), { attempts: MAX_ATTEMPTS, canRetry });
    }
    return this.endings.failed(record, message);
  }

  private async advance(run: LeasedRun): Promise<void> {
    if (isExhausted(run)) throw new FeedError(RUN_MESSAGES.interrupted(run.record));
    await this.steps.advance(run);
  }
}
