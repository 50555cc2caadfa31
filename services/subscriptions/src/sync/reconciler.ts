import { DAY_MS, HOUR_MS } from '@forecourt/contracts';
import {
  AppError,
  BACKLOG_COUNT,
  FailedJobs,
  Poller,
  MetricCollectors,
  ServiceConfig,
  fromNow,
  storedIn,
} from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { BillingAccount } from '../accounts/account.records';
import { Turns } from '../accounts/turns';
import type { BillingSettings } from '../settings';
import { FULL_PAGES, StripeApi, all } from '../stripe/stripe-api';
import { EventLog } from './event-log';
import { LostCustomers } from './lost-customers';
import { SyncService } from './sync.service';

const JOB_KIND = 'stripe-sync';
const POLL_MS = 300;
const AT_A_TIME = 4;
const RETRY_MS = 10_000;
const AFTER_REFUSAL_MS = HOUR_MS;
/** Daily would spend more of Stripe's allowance of reads than a yearly payment earns. */
const ROUTINE_MS = 7 * DAY_MS;
/** An event can appear in Stripe's list a little after a later one. */
const OVERLAP_SECONDS = 120;

/** How far Stripe's list of events has been read, for each mode. */
@Schema(storedIn('eventCursors'))
export class EventCursor {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: Number }) seconds!: number;
  /** When a replica last set out to read it. */
  @Prop({ type: Date }) askedAt?: Date;
}

/**
 * Reads each account that is due. A webhook makes it due at once, Stripe's list of events stands in
 * for the webhooks that never came, and a weekly reading covers whatever both missed.
 */
@Injectable()
export class Reconciler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pollers: Poller[];

  constructor(
    @InjectModel(BillingAccount.name) private readonly accounts: Model<BillingAccount>,
    @InjectModel(EventCursor.name) private readonly cursors: Model<EventCursor>,
    private readonly stripe: StripeApi,
    private readonly events: EventLog,
    private readonly turns: Turns,
    private readonly syncs: SyncService,
    private readonly lostCustomers: LostCustomers,
    { settings }: ServiceConfig<BillingSettings>,
    private readonly collectors: MetricCollectors,
    private readonly failedJobs: FailedJobs,
  ) {
    // A reading in flight holds the account's turn, which the next one waits for.
    failedJobs.open(JOB_KIND, ({ subjectId }) =>
      accounts.updateOne({ _id: subjectId }, { $set: { dueAt: new Date() } }),
    );
    const eventsEveryMs = settings.BILLING_RECONCILE_SECONDS * 1000;
    this.pollers = [
      new Poller('Reading accounts from Stripe', POLL_MS, () => this.readDue()),
      new Poller("Reading Stripe's events", eventsEveryMs, () =>
        this.findMissedEvents(eventsEveryMs),
      ),
    ];
  }

  async onApplicationBootstrap(): Promise<void> {
    const { mode } = this.stripe;
    if (mode === 'off') return;
    this.collectors.addQueue('stripe-syncs', () =>
      this.accounts.countDocuments({ dueAt: { $lte: new Date() } }, BACKLOG_COUNT),
    );
    const fromAnotherMode = { copyMode: { $exists: true, $ne: mode } };
    await this.accounts.updateMany(fromAnotherMode, { $set: { dueAt: new Date() } });
    for (const poller of this.pollers) poller.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.pollers.map((poller) => poller.stop()));
  }

  private async readDue(): Promise<void> {
    const now = new Date();
    const due = await this.accounts
      .find({ dueAt: { $lte: now }, leasedUntil: { $not: { $gt: now } } }, { payerId: 1 })
      .sort({ dueAt: 1 })
      .limit(AT_A_TIME)
      .lean();
    const results = await Promise.allSettled(due.map((account) => this.read(account)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  private async read({
    _id,
    payerId = _id,
  }: Pick<BillingAccount, '_id' | 'payerId'>): Promise<void> {
    const job = { kind: JOB_KIND, subjectId: _id, businessId: payerId };
    const retryAt = fromNow(RETRY_MS);
    // An event that arrives meanwhile has moved the date, and must get a reading of its own.
    const postpone = (ms: number) =>
      this.accounts.updateOne({ _id, dueAt: retryAt }, { $set: { dueAt: fromNow(ms) } });
    await this.failedJobs.attempt(job, async () => {
      try {
        await this.turns.take(_id, async (turn) => {
          await turn.save({ dueAt: retryAt });
          await this.syncs.sync(turn);
          await postpone(ROUTINE_MS);
        });
      } catch (error) {
        if (error instanceof AppError && error.code === 'stripe_refused')
          await postpone(AFTER_REFUSAL_MS);
        throw error;
      }
    });
  }

  private async findMissedEvents(everyMs: number): Promise<void> {
    const _id = this.stripe.mode;
    const seconds = Math.floor(Date.now() / 1000);
    const cursor = await this.cursors.findById(_id).lean();
    // A restore leaves no cursor.
    if (!cursor) await this.lostCustomers.recover();
    else if (!(await this.isOursToAsk(everyMs))) return;
    const since = cursor?.seconds ?? seconds;
    const created = { gte: since - OVERLAP_SECONDS };
    await this.events.hear(await all(this.stripe.v1.events.list({ created, ...FULL_PAGES })));
    await this.cursors.updateOne({ _id }, { $max: { seconds } }, { upsert: true });
  }

  /** One replica asks for all, so that adding replicas spends no more reads. */
  private async isOursToAsk(everyMs: number): Promise<boolean> {
    const { matchedCount } = await this.cursors.updateOne(
      { _id: this.stripe.mode, askedAt: { $not: { $gt: fromNow(-everyMs) } } },
      { $set: { askedAt: new Date() } },
    );
    return matchedCount > 0;
  }
}
