import { Lease, LeaseLost, isDuplicateKey, type Transactions } from '@forecourt/platform';
import type { FeedCollections } from '../shared/feed-collections';
import type { FeedJob } from '../shared/feed-queue';
import { UNDER_WAY, type FeedRunRecord, type Progress } from '../shared/run.records';

const LEASE_MS = 10_000;

/** A run that this worker holds. Its writes commit only while it still does. */
export class LeasedRun {
  record: FeedRunRecord;

  private constructor(
    private readonly lease: Lease<FeedRunRecord>,
    /** Aborted when the worker is stopping. */
    readonly signal: AbortSignal,
    private readonly runs: FeedCollections['runs'],
    private readonly transactions: Transactions,
  ) {
    this.record = lease.record;
  }

  /** Null when the run needs no worker, or must wait for the dealership's earlier run. */
  static async claim(
    { runId, businessId }: FeedJob,
    signal: AbortSignal,
    runs: FeedCollections['runs'],
    transactions: Transactions,
  ): Promise<LeasedRun | null> {
    // One that has begun goes on regardless: a run with a lower id can be committed after it.
    const earlier = await runs.of({ businessId }).count({ _id: { $lt: runId }, status: UNDER_WAY });
    try {
      const lease = await Lease.take<FeedRunRecord>(
        { store: runs.acrossDealerships, field: 'dueAt', ms: LEASE_MS },
        { _id: runId, status: earlier > 0 ? 'running' : UNDER_WAY },
        { $set: { status: 'running' }, $inc: { claims: 1, attempts: 1 } },
      );
      return lease && new LeasedRun(lease, signal, runs, transactions);
    } catch (error) {
      // A unique index allows a dealership one running run.
      if (isDuplicateKey(error)) return null;
      throw error;
    }
  }

  /** An unfinished run is free at once after a shutdown. After a fault its lease runs out first. */
  async hold(work: () => Promise<void>): Promise<void> {
    try {
      await this.lease.hold(work);
    } finally {
      // A restart is not the run's fault, so it uses up none of its attempts.
      const handBack = { $set: { dueAt: new Date() }, $inc: { attempts: -1 } };
      if (this.signal.aborted)
        await this.runs.of(this.record).updateMany(this.lease.filter, handBack);
    }
  }

  /** Commits a step's writes together with the progress that it returns. */
  async commit(step: () => Promise<Progress> | Progress): Promise<void> {
    this.signal.throwIfAborted();
    this.record = await this.transactions.run(async () => {
      // First, so that the background renewal waits for this transaction instead of aborting it.
      if (!(await this.lease.renew())) throw new LeaseLost();
      const progress = await step();
      await this.runs.of(this.record).updateMany(this.lease.filter, { $set: progress });
      return { ...this.record, ...progress };
    });
  }
}
