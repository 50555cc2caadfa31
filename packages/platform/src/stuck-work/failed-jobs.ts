import { WORK_STATES } from '@forecourt/contracts';
import { Injectable, Module } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Gauge } from 'prom-client';
import { FAILURES_KEPT_MS, currentRequestId, failureText, fromNow } from '../core';
import { newId } from '../database/ids';
import { anyOf, findPage, omitUndefined, type ListQuery, type Page } from '../database/paging';
import { storedIn, withModels } from '../database/records';
import { BACKLOG_COUNT, MetricCollectors } from '../metrics/metric-collectors';
import type { Work, WorkSource } from './work-source';

/** A note about a job whose last try failed. The job's own record decides what happens to it. */
@Schema(storedIn('failedJobs'))
export class FailedJob {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) kind!: string;
  /** What the job is about. A subject has at most one note of each kind. */
  @Prop({ type: String, required: true }) subjectId!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true, enum: WORK_STATES }) state!: Work['state'];
  @Prop({ type: Boolean, required: true }) canRetry!: boolean;
  @Prop({ type: Number, required: true }) attempts!: number;
  @Prop({ type: String }) lastError?: string;
  @Prop({ type: String }) requestId!: string | null;
  @Prop({ type: Date, required: true }) createdAt!: Date;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

export type Job = Pick<FailedJob, 'kind' | 'subjectId' | 'businessId'>;

/** Makes a job due now. It runs inside a transaction, and must be harmless to a try in flight. */
type Retry = (job: Job) => Promise<unknown>;

const failedJobs = new Gauge({
  name: 'forecourt_failed_jobs',
  help: 'Background jobs whose last try failed, and that are either retrying or were given up.',
  labelNames: ['kind', 'state'],
});

@Injectable()
export class FailedJobs implements WorkSource {
  private readonly retries = new Map<string, Retry>();

  constructor(
    @InjectModel(FailedJob.name) private readonly notes: Model<FailedJob>,
    private readonly collectors: MetricCollectors,
  ) {}

  /** Call in the API process, which answers the operator and reports the kind's metrics. */
  open(kind: string, retry: Retry): void {
    this.retries.set(kind, retry);
    const count = (state: Work['state'][]) =>
      this.notes.countDocuments({ kind, state: { $in: state } }, BACKLOG_COUNT);
    this.collectors.add({
      name: `failed-jobs:${kind}`,
      read: () => Promise.all([count(['waiting', 'due']), count(['givenUp'])]),
      show(counts) {
        for (const [index, state] of ['retrying', 'given_up'].entries()) {
          const value = counts?.[index];
          if (value === undefined) failedJobs.remove({ kind, state });
          else failedJobs.set({ kind, state }, value);
        }
      },
    });
  }

  /** Makes one try, and notes its failure or clears the note. It throws what `work` throws. */
  async attempt(job: Job, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      await this.failed(job, error);
      throw error;
    }
    await this.succeeded(job);
  }

  /** For a job that will be tried again. If MongoDB is the cause there is no note, and no error. */
  async failed(job: Job, error: unknown, { canRetry = true } = {}): Promise<void> {
    const news = { state: 'waiting', canRetry, lastError: failureText(error) } as const;
    await this.note(job, news, { $inc: { attempts: 1 } }).catch(() => undefined);
  }

  /** Call inside the transaction that ends the job. The error of its last try stays. */
  gaveUp(job: Job, { attempts, canRetry }: Pick<FailedJob, 'attempts' | 'canRetry'>) {
    return this.note(job, { state: 'givenUp', canRetry }, { $max: { attempts } });
  }

  async succeeded({ kind, subjectId }: Job): Promise<void> {
    await this.notes.deleteOne({ kind, subjectId });
  }

  async page(list: ListQuery<{ id?: string[] }>): Promise<Page<Work>> {
    return (await findPage(this.notes, omitUndefined({ _id: anyOf(list.filter.id) }), list)).map(
      toWork,
    );
  }

  async find(id: string): Promise<Work | null> {
    const note = await this.notes.findById(id).lean();
    return note && toWork(note);
  }

  async makeDue(id: string): Promise<void> {
    const $set = { state: 'due', canRetry: false } as const;
    const job = await this.notes.findByIdAndUpdate(id, { $set }).lean().orFail();
    const retry = this.retries.get(job.kind);
    if (!retry) throw new Error(`This service runs no ${job.kind} jobs`);
    await retry(job);
  }

  async remove(_id: string): Promise<void> {
    await this.notes.deleteOne({ _id });
  }

  private async note(
    { kind, subjectId, businessId }: Job,
    news: Partial<FailedJob>,
    count: object,
  ) {
    const requestId = currentRequestId() ?? null;
    const expiresAt = fromNow(FAILURES_KEPT_MS);
    await this.notes.updateOne(
      { kind, subjectId },
      {
        $setOnInsert: { _id: newId(), businessId, createdAt: new Date() },
        $set: { ...news, requestId, expiresAt },
        ...count,
      },
      { upsert: true },
    );
  }
}

function toWork(note: FailedJob): Work {
  const { _id: id, kind, state, businessId, requestId, attempts, canRetry } = note;
  return {
    id,
    source: 'job',
    kind,
    state,
    businessId,
    requestId,
    attempts,
    lastError: note.lastError ?? null,
    createdAt: note.createdAt.toISOString(),
    canRetry,
    // Only the note goes, and the job's next failure brings it back.
    canDismiss: true,
  };
}

/** For a service that has jobs beside its outbox. */
@Module({ imports: [withModels(FailedJob)], providers: [FailedJobs], exports: [FailedJobs] })
export class FailedJobsModule {}
