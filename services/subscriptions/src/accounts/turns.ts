import {
  Poller,
  currentRequestId,
  fromNow,
  inBackground,
  newId,
  timeLeftMs,
  waitAtMost,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { setTimeout as delay } from 'node:timers/promises';
import { explainStripe, isAnswered, tooSlow } from '../stripe/stripe-errors';
import { BillingAccount } from './account.records';
import { AccountsService } from './accounts.service';

const LEASE_MS = 6000;
const RETRY_MS = 40;
/** Kept back from a request's deadline, for what it still has to do without Stripe. */
const RESERVE_MS = 500;

/** The right to act for one account, which nobody else has meanwhile. */
export class Turn {
  constructor(
    private readonly accounts: Model<BillingAccount>,
    readonly account: BillingAccount,
  ) {}

  /** Fails if the lease has passed to someone else, whose view of Stripe is then the newer. */
  async save(changes: Partial<BillingAccount>): Promise<void> {
    const { _id, leaseId } = this.account;
    const { matchedCount } = await this.accounts.updateOne({ _id, leaseId }, { $set: changes });
    if (matchedCount === 0) throw tooSlow();
    Object.assign(this.account, changes);
  }

  /**
   * For a call that makes something. The caller first looks at Stripe for an earlier attempt's
   * result; the key covers the attempt that is still on its way there.
   */
  async once<Result>(
    deed: string,
    call: (options: { idempotencyKey: string }) => Promise<Result>,
  ): Promise<Result> {
    const { _id, keySeries = 0 } = this.account;
    try {
      return await call({ idempotencyKey: `${_id}:${keySeries}:${deed}` });
    } catch (error) {
      if (isAnswered(error)) await this.save({ keySeries: keySeries + 1 });
      throw error;
    }
  }
}

/** Puts all dealings with Stripe about one account in a row, across replicas. */
@Injectable()
export class Turns {
  constructor(
    @InjectModel(BillingAccount.name) private readonly accounts: Model<BillingAccount>,
    private readonly service: AccountsService,
  ) {}

  /** Work that has begun is finished even when the caller has been told 503. */
  async take<Result>(accountId: string, work: (turn: Turn) => Promise<Result>): Promise<Result> {
    const giveUpAt = Date.now() + timeLeftMs() - RESERVE_MS;
    await this.service.open(accountId);
    let account = await this.lease(accountId);
    while (!account) {
      if (Date.now() > giveUpAt) throw tooSlow();
      await delay(RETRY_MS);
      account = await this.lease(accountId);
    }
    const turn = new Turn(this.accounts, account);
    const working = inBackground(currentRequestId(), () => this.hold(turn, work));
    return waitAtMost(giveUpAt - Date.now(), working, () => {
      throw tooSlow();
    });
  }

  private lease(_id: string): Promise<BillingAccount | null> {
    return this.accounts
      .findOneAndUpdate(
        { _id, leasedUntil: { $not: { $gt: new Date() } } },
        { $set: { leaseId: newId(), leasedUntil: fromNow(LEASE_MS) } },
        { returnDocument: 'after' },
      )
      .lean();
  }

  private async hold<Result>(turn: Turn, work: (turn: Turn) => Promise<Result>): Promise<Result> {
    const renewal = new Poller('Renewing a billing lease', LEASE_MS / 4, () =>
      turn.save({ leasedUntil: fromNow(LEASE_MS) }),
    );
    renewal.start();
    try {
      return await work(turn);
    } catch (error) {
      throw explainStripe(error);
    } finally {
      await renewal.stop();
      // If this fails, the lease runs out by itself.
      await turn.save({ leasedUntil: new Date(0) }).catch(() => undefined);
    }
  }
}
