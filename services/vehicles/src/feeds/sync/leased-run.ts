import {
  Poller,
  isDuplicateKey,
  type DealershipScope,
  type Transactions,
} from '@forecourt/platform';
import { UNDER_WAY, type FeedRunRecord, type Progress } from '../shared/run.records';

const LEASE_MS = 10_000;

const leaseEnd = () => new Date(Date.now() + LEASE_MS);

/** Another worker has taken the run over, and this one must leave it alone. */
export class LeaseLost extends Error {}

/** A run that this worker holds. Its writes commit only while it still does. */
export class LeasedRun {
  private readonly renewal = new Poller('Renewing a feed run', LEASE_MS / 4, async () => {
    await this.runs.update(this.stillOurs, { $set: { dueAt: leaseEnd() } });
  });

  private constructor(
    public record: FeedRunRecord,
    /** Aborted when the worker is stopping. */
    readonly signal: AbortSignal,
    private readonly runs: DealershipScope<FeedRunRecord>,
    private readonly transactions: Transactions,
  ) {
    this.renewal.start();
  }

  /** Null when the run needs no worker, or must wait for the dealership's earlier run. */
  static async claim(
    runId: string,
    signal: AbortSignal,
    runs: DealershipScope<FeedRunRecord>,
    transactions: Transactions,
  ): Promise<LeasedRun | null> {
    // One that has begun goes on regardless: a run with a lower id can be committed after it.
    const isBehind = (await runs.count({ _id: { $lt: runId }, status: UNDER_WAY })) > 0;
    try {
      const record = await runs.update(
        { _id: runId, status: isBehind ? 'running' : UNDER_WAY, dueAt: { $lte: new Date() } },
        { $set: { status: 'running', dueAt: leaseEnd() }, $inc: { claims: 1, attempts: 1 } },
      );
      return record && new LeasedRun(record, signal, runs, transactions);
    } catch (error) {
      if (isDuplicateKey(error)) return null;
      throw error;
    }
  }

  /** Commits a step's writes together with the progress that it answers. */
  async commit(step: () => Promise<Progress> | Progress): Promise<void> {
    this.signal.throwIfAborted();
    this.record = await this.transactions.run(async () => {
      // First, so that the renewal waits for this transaction instead of aborting it.
      const held = await this.runs.update(this.stillOurs, { $set: { dueAt: leaseEnd() } });
      if (!held) throw new LeaseLost();
      const progress = await step();
      await this.runs.update({ _id: held._id }, { $set: progress });
      return { ...held, ...progress };
    });
  }

  /** An unfinished run is free at once after a shutdown; after a fault its lease runs out first. */
  async release(): Promise<void> {
    await this.renewal.stop();
    if (!this.signal.aborted) return;
    // A restart is no fault of the run's, so it uses up none of its attempts.
    await this.runs.update(this.stillOurs, { $set: { dueAt: new Date() }, $inc: { attempts: -1 } });
  }

  private get stillOurs() {
    return { _id: this.record._id, status: 'running', claims: this.record.claims } as const;
  }
}
