import type { DealerCaller, FeedRun, FeedRunStatus } from '@forecourt/contracts';
import {
  AuditTrail,
  Transactions,
  anyOf,
  conflict,
  currentRequestId,
  given,
  newId,
  notFound,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from './feed-collections';
import { FeedQueue } from './feed-queue';
import { NO_COUNTS, type Feed, type FeedRunRecord } from './feed.records';
import { RUN_MESSAGES } from './run-messages';

@Injectable()
export class FeedRunsService {
  constructor(
    private readonly db: FeedCollections,
    private readonly queue: FeedQueue,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  async list(
    caller: DealerCaller,
    list: ListQuery<{ id?: string[]; status?: FeedRunStatus }>,
  ): Promise<Page<FeedRun>> {
    const filter = given({ _id: anyOf(list.filter.id), status: list.filter.status });
    return (await this.db.runs.of(caller).page(filter, list)).map(toFeedRun);
  }

  async get(caller: DealerCaller, runId: string): Promise<FeedRun> {
    const run = await this.db.runs.of(caller).findOne({ _id: runId });
    if (!run) throw notFound('feed run');
    return toFeedRun(run);
  }

  syncNow(caller: DealerCaller): Promise<FeedRun> {
    return this.transactions.runInTurn(caller.businessId, async () => {
      const feed = await this.db.feeds.of(caller).update({}, { $inc: { version: 1 } });
      if (!feed) throw conflict('no_feed', 'There is no feed yet. Turn on Sync Vehicles first.');
      const run = await this.queueRun(feed);
      await this.audit.record(caller, { action: 'run.requested', record: auditRecordOf(run) });
      return toFeedRun(run);
    });
  }

  /** The dealer's word that a held run is right. */
  applyHeld(caller: DealerCaller, runId: string): Promise<FeedRun> {
    return this.transactions.runInTurn(caller.businessId, async () => {
      const { status } = await this.get(caller, runId);
      const run = await this.db.runs
        .of(caller)
        .update(
          { _id: runId, status: 'held' },
          { $set: { status: 'queued', message: RUN_MESSAGES.queued, dueAt: new Date() } },
        );
      if (!run)
        throw conflict('run_not_held', `Only a held run can be applied; this is ${status}.`);
      await this.audit.record(caller, { action: 'run.applied', record: auditRecordOf(run) });
      this.transactions.afterCommit(() => this.queue.add(run));
      return toFeedRun(run);
    });
  }

  /** Call inside a transaction that has written the feed, so that two callers cannot both add one. */
  async queueRun(feed: Feed): Promise<FeedRunRecord> {
    const runs = this.db.runs.of(feed);
    const waiting = await runs.findOne({ status: 'queued', phase: 'read' });
    if (waiting) return waiting;

    // Due once more, so that a worker clears the rows they staged.
    const now = new Date();
    await runs.updateMany(
      { status: { $in: ['held', 'queued'] } },
      { $set: { status: 'failed', message: RUN_MESSAGES.superseded, finishedAt: now, dueAt: now } },
    );
    const run = await runs.insert({
      _id: newId(),
      feedId: feed._id,
      status: 'queued',
      phase: 'read',
      checkpoint: 0,
      hasUnknownRows: false,
      message: RUN_MESSAGES.queued,
      counts: NO_COUNTS,
      problems: [],
      claims: 0,
      dueAt: now,
      requestId: currentRequestId() ?? null,
      createdAt: now,
      finishedAt: null,
    });
    this.transactions.afterCommit(() => this.queue.add(run));
    return run;
  }
}

const auditRecordOf = ({ _id }: FeedRunRecord) => ({ id: _id, label: 'Feed run' });

function toFeedRun(run: FeedRunRecord): FeedRun {
  return {
    id: run._id,
    status: run.status,
    message: run.message,
    counts: run.counts,
    problems: run.problems,
    createdAt: run.createdAt.toISOString(),
    finishedAt: run.finishedAt?.toISOString() ?? null,
  };
}
