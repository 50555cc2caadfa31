import { HOUR_MS, MINUTE_MS } from '@forecourt/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { setTimeout as delay } from 'node:timers/promises';
import { Poller, fromNow, inBackground, log } from '../core';
import { Transactions } from '../database/transactions';
import { SecretBox } from '../secret-box';
import { failureText } from '../stuck-work/failure-text';
import { FAILURES_KEPT_MS } from '../stuck-work/work-source';
import { EVERY_CHANNEL, OutboxRow, newOutboxRow } from './outbox.record';

export interface Channel<Payload> {
  name: string;
  /** Resolves once the receiver has acknowledged. After a crash it may be called again, with the same `id`. */
  deliver(payload: Payload, id: string): Promise<void>;
  /** Called in the transaction in which the operator dismisses what was `NotAccepted`. */
  onDismissed?(payload: Payload): Promise<void>;
}

/** Call inside a transaction. Unless `awaited` is false, the request waits briefly for delivery. */
export type Send<Payload> = (payload: Payload, options?: { awaited: boolean }) => Promise<void>;

/** Thrown by a channel when trying again cannot help. */
export class Undeliverable extends Error {}

/**
 * Thrown by a channel whose receiver is there, but said no or did not answer. Frequent tries would
 * spend its quota or repeat the delivery, so they grow rare, and the operator may end them.
 */
export class NotAccepted extends Error {}

const POLL_MS = 1000;
const TIDY_MS = HOUR_MS;
const BATCH = 20;
const MAX_BACKOFF_MS = 10_000;
const MAX_NOT_ACCEPTED_BACKOFF_MS = 5 * MINUTE_MS;
/** How long a crash holds up a delivery. A slow delivery keeps renewing it. */
const LEASE_MS = 8000;
const RENEW_EVERY_MS = 2000;
/** This and a delivery's deadline fit in one lease. */
const GATHER_MS = 250;

/** Tells the outside of a change exactly when that change commits, however long delivery takes. */
@Injectable()
export class Outbox implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly channels = new Map<string, Channel<unknown>>();
  private readonly pollers = [
    new Poller('Tidying the outbox', TIDY_MS, () => this.forgetGivenUp()),
  ];

  constructor(
    @InjectModel(OutboxRow.name) private readonly rows: Model<OutboxRow>,
    private readonly transactions: Transactions,
    private readonly secrets: SecretBox,
  ) {}

  get channelNames(): string[] {
    return [...this.channels.keys()];
  }

  open<Payload>(channel: Channel<Payload>): Send<Payload> {
    this.channels.set(channel.name, channel);
    const underWay = new Set<Promise<void>>();
    // A poller per channel, so that a dead receiver holds up nobody else.
    this.pollers.push(
      new Poller(`The ${channel.name} outbox`, POLL_MS, (stopping) =>
        this.drain(channel, underWay, stopping),
      ),
    );
    return (payload, { awaited } = { awaited: true }) =>
      this.add(channel, payload, (row) => {
        const delivery = this.deliver(channel, row);
        return awaited ? delivery : undefined;
      });
  }

  /**
   * For what is frequent and in no hurry, on a channel that is open. Each item has a row of its
   * own, which the poller retries, but the first try takes up to `max` in one call.
   */
  gather<Item>(
    channel: { name: string; deliver(items: Item[]): Promise<void> },
    max: number,
  ): (item: Item) => Promise<void> {
    let tray: { row: OutboxRow; item: Item }[] = [];
    const deliverSoon = async (gathered: typeof tray) => {
      await delay(GATHER_MS);
      if (tray === gathered) tray = [];
      try {
        await channel.deliver(gathered.map(({ item }) => item));
        await this.rows.deleteMany({ _id: { $in: gathered.map(({ row }) => row._id) } });
      } catch (error) {
        await Promise.all(gathered.map(({ row }) => this.recordFailure(row, error)));
      }
    };
    return (item) =>
      this.add(channel, [item], (row) => {
        if (tray.length === max) tray = [];
        if (tray.push({ row, item }) === 1) void inBackground(undefined, () => deliverSoon(tray));
      });
  }

  /** Rewrites what still waits on a channel. `revised` answers the payload itself to keep it, or null to drop it. */
  async revise<Payload>(
    channel: string,
    revised: (payload: Payload, queuedAt: Date) => Payload | null,
  ): Promise<void> {
    for await (const row of this.rows.find({ channel, dueAt: { $ne: null } }).lean()) {
      const opened = row.payload && this.secrets.open(row.payload);
      if (!opened) continue;
      const before = JSON.parse(opened) as Payload;
      const after = revised(before, row.createdAt);
      if (after === null) {
        await this.rows.deleteOne({ _id: row._id });
      } else if (after !== before) {
        const payload = this.secrets.seal(JSON.stringify(after));
        await this.rows.updateOne({ _id: row._id }, { $set: { payload } });
      }
    }
  }

  /** Call inside a transaction. */
  async dismiss(_id: string): Promise<void> {
    const row = await this.rows.findOneAndDelete({ _id }).lean();
    const payload = row?.payload && this.secrets.open(row.payload);
    if (payload) await this.channels.get(row.channel)?.onDismissed?.(JSON.parse(payload));
  }

  onApplicationBootstrap(): void {
    for (const poller of this.pollers) poller.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.pollers.map((poller) => poller.stop()));
  }

  private async add<Payload>(
    channel: Channel<Payload>,
    payload: Payload,
    firstTry: (row: OutboxRow) => unknown,
  ) {
    const row = newOutboxRow({
      channel: channel.name,
      payload: this.secrets.seal(JSON.stringify(payload)),
      attempts: 1,
      dueAt: fromNow(LEASE_MS),
    });
    this.transactions.afterCommit(() => firstTry(row));
    await this.rows.insertMany([row], { lean: true });
  }

  /** Keeps up to a batch under way. One delivery may take minutes, and holds up no other. */
  private async drain<Payload>(
    channel: Channel<Payload>,
    underWay: Set<Promise<void>>,
    stopping: AbortSignal,
  ): Promise<void> {
    let failures = 0;
    while (!stopping.aborted && failures < BATCH) {
      const row = await this.lease(channel.name);
      if (!row) return;
      const delivery: Promise<void> = this.deliver(channel, row).then((isDelivered) => {
        underWay.delete(delivery);
        if (!isDelivered) failures += 1;
      });
      if (underWay.add(delivery).size >= BATCH) await Promise.race(underWay);
    }
  }

  private async forgetGivenUp(): Promise<void> {
    const createdAt = { $lt: fromNow(-FAILURES_KEPT_MS) };
    await this.rows.deleteMany({ ...EVERY_CHANNEL, dueAt: null, createdAt });
  }

  private lease(channel: string) {
    return this.rows
      .findOneAndUpdate(
        { channel, dueAt: { $lte: new Date() } },
        { $set: { dueAt: fromNow(LEASE_MS) }, $inc: { attempts: 1 } },
        { sort: { dueAt: 1 }, returnDocument: 'after' },
      )
      .lean();
  }

  private deliver<Payload>(channel: Channel<Payload>, row: OutboxRow): Promise<boolean> {
    return inBackground(row.requestId ?? undefined, async () => {
      try {
        const payload = row.payload && this.secrets.open(row.payload);
        if (!payload) throw new Error('It was sealed under another ENCRYPTION_KEY');
        await this.underLease(row, () => channel.deliver(JSON.parse(payload) as Payload, row._id));
        await this.rows.deleteOne({ _id: row._id });
        return true;
      } catch (error) {
        await this.recordFailure(row, error);
        return false;
      }
    });
  }

  private async underLease({ _id, attempts }: OutboxRow, work: () => Promise<void>): Promise<void> {
    let renewal: Promise<unknown> | undefined;
    const timer = setInterval(() => {
      // If this fails, the worst is a second delivery, which every channel must bear anyway.
      renewal = this.rows
        .updateOne({ _id, attempts, dueAt: { $ne: null } }, { $set: { dueAt: fromNow(LEASE_MS) } })
        .catch(() => undefined);
    }, RENEW_EVERY_MS);
    try {
      await work();
    } finally {
      clearInterval(timer);
      await renewal;
    }
  }

  private async recordFailure({ _id, channel, attempts }: OutboxRow, err: unknown): Promise<void> {
    // Powers of two: a long outage stays visible without flooding the log.
    if (Number.isInteger(Math.log2(attempts))) {
      log.warn({ err, channel, attempts }, 'An outbox delivery failed');
    }
    const isDismissible = err instanceof NotAccepted;
    const longest = isDismissible ? MAX_NOT_ACCEPTED_BACKOFF_MS : MAX_BACKOFF_MS;
    const restsUntil = fromNow(Math.min(250 * 2 ** attempts, longest));
    const next =
      err instanceof Undeliverable
        ? { dueAt: null, payload: null }
        : { dueAt: restsUntil, restsUntil, isDismissible };
    const lastError = failureText(err);
    // If even this fails, the lease runs out and the row is tried again.
    await this.rows.updateOne({ _id }, { $set: { ...next, lastError } }).catch(() => undefined);
  }
}
