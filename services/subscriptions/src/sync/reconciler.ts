import { DAY_MS, HOUR_MS } from '@forecourt/contracts';
import {
  AppError,
  BACKLOG_COUNT,
  Every,
  FailedJobs,
  MetricCollectors,
  Scheduled,
  ServiceConfig,
  fromNow,
  storedIn,
} from '@forecourt/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AccountLocks } from '../accounts/account-locks';
import { BillingAccount } from '../accounts/account.records';
import type { BillingSettings } from '../settings';
import { FULL_PAGES, StripeApi, listAll } from '../stripe/stripe-api';
import { CustomerRecovery } from './customer-recovery';
import { StripeEvents } from './stripe-events';
import { SyncService } from './sync.service';

const JOB_KIND = 'stripe-sync';
const POLL_MS = 300;
const BATCH_SIZE = 4;
const RETRY_MS = 10_000;
const AFTER_REFUSAL_MS = HOUR_MS;
/** Daily would spend more of Stripe's allowance of reads than a yearly payment earns. */
const ROUTINE_MS = 7 * DAY_MS;
/** An event can appear in Stripe's list a little after a later one. */
const OVERLAP_SECONDS = 120;

/** How far Stripe's list of events has been read, for each mode. */
@Schema(storedIn('eventCursors'))
export class EventCursor {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: Number, required: true }) seconds!: number;
}

/**
 * Syncs each account that is due. A webhook makes it due at once, Stripe's list of events makes up
 * for webhooks that never came, and a weekly sync covers whatever both missed.
 */
@Injectable()
export class Reconciler implements OnModuleInit {
  constructor(
    @InjectModel(BillingAccount.name) private readonly accounts: Model<BillingAccount>,
    @InjectModel(EventCursor.name) private readonly cursors: Model<EventCursor>,
    private readonly stripe: StripeApi,
    private readonly events: StripeEvents,
    private readonly locks: AccountLocks,
    private readonly syncs: SyncService,
    private readonly recovery: CustomerRecovery,
    private readonly collectors: MetricCollectors,
    private readonly failedJobs: FailedJobs,
  ) {
    // A sync in flight holds the account's lock, which the next one waits for.
    failedJobs.open(JOB_KIND, ({ subjectId }) =>
      accounts.updateOne({ _id: subjectId }, { $set: { dueAt: new Date() } }),
    );
  }

  async onModuleInit(): Promise<void> {
    const { mode } = this.stripe;
    if (mode === 'off') return;
    this.collectors.addQueue('stripe-syncs', () =>
      this.accounts.countDocuments({ dueAt: { $lte: new Date() } }, BACKLOG_COUNT),
    );
    const fromAnotherMode = { copyMode: { $exists: true, $ne: mode } };
    await this.accounts.updateMany(fromAnotherMode, { $set: { dueAt: new Date() } });
  }

  /** Not a BullMQ job, because a payment must open the gate even while Redis is down. */
  @Every(POLL_MS)
  async syncDue(): Promise<void> {
    if (this.stripe.mode === 'off') return;
    const now = new Date();
    const due = await this.accounts
      .find({ dueAt: { $lte: now }, leasedUntil: { $not: { $gt: now } } }, { payerId: 1 })
      .sort({ dueAt: 1 })
      .limit(BATCH_SIZE)
      .lean();
    const results = await Promise.allSettled(
      due.map(({ _id, payerId }) => this.sync(_id, payerId)),
    );
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  @Scheduled(
    ({ settings }: ServiceConfig<BillingSettings>) => settings.BILLING_RECONCILE_SECONDS * 1000,
  )
  async findMissedEvents(): Promise<void> {
    const _id = this.stripe.mode;
    if (_id === 'off') return;
    const seconds = Math.floor(Date.now() / 1000);
    const cursor = await this.cursors.findById(_id).lean();
    // A restore leaves no cursor.
    if (!cursor) await this.recovery.recover();
    const created = { gte: (cursor?.seconds ?? seconds) - OVERLAP_SECONDS };
    await this.events.record(await listAll(this.stripe.v1.events.list({ created, ...FULL_PAGES })));
    await this.cursors.updateOne({ _id }, { $max: { seconds } }, { upsert: true });
  }

  private async sync(_id: string, payerId = _id): Promise<void> {
    const job = { kind: JOB_KIND, subjectId: _id, businessId: payerId };
    const retryAt = fromNow(RETRY_MS);
    // An event that arrives meanwhile has moved the date, and must get a sync of its own.
    const postpone = (ms: number) =>
      this.accounts.updateOne({ _id, dueAt: retryAt }, { $set: { dueAt: fromNow(ms) } });
    await this.failedJobs.attempt(job, async () => {
      try {
        await this.locks.withLock(_id, async (lock) => {
          await lock.save({ dueAt: retryAt });
          await this.syncs.sync(lock);
          await postpone(ROUTINE_MS);
        });
      } catch (error) {
        if (error instanceof AppError && error.code === 'stripe_refused')
          await postpone(AFTER_REFUSAL_MS);
        throw error;
      }
    });
  }
}
