import {
  Lease,
  LeaseLost,
  currentRequestId,
  inBackground,
  timeLeftMs,
  waitAtMost,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { setTimeout as delay } from 'node:timers/promises';
import { explainStripe, isFinalFailure, tooSlow } from '../stripe/stripe-errors';
import { BillingAccount } from './account.records';
import { AccountsService } from './accounts.service';

const LEASE_MS = 6000;
const RETRY_MS = 40;
/** Kept back from a request's deadline, for what it still has to do without Stripe. */
const RESERVE_MS = 500;

/** One locked account, as handed to the work that holds the lock. */
export class AccountLock {
  constructor(private readonly lease: Lease<BillingAccount>) {}

  get account(): BillingAccount {
    return this.lease.record;
  }

  /** Fails if the lock has passed to someone else, who then has the newer view of Stripe. */
  save(changes: Partial<BillingAccount>): Promise<void> {
    return this.lease.save(changes);
  }

  /**
   * Gives an idempotency key to a call that creates something. The caller must first look at Stripe
   * for the result of an earlier attempt: the key only covers an attempt that is still in flight.
   */
  async idempotent<Result>(
    operation: string,
    call: (options: { idempotencyKey: string }) => Promise<Result>,
  ): Promise<Result> {
    const { _id, keySeries = 0 } = this.account;
    try {
      return await call({ idempotencyKey: `${_id}:${keySeries}:${operation}` });
    } catch (error) {
      if (isFinalFailure(error)) await this.save({ keySeries: keySeries + 1 });
      throw error;
    }
  }
}

/** Lets one piece of work at a time, across replicas, deal with Stripe about an account. */
@Injectable()
export class AccountLocks {
  constructor(
    @InjectModel(BillingAccount.name) private readonly records: Model<BillingAccount>,
    private readonly accounts: AccountsService,
  ) {}

  /** Work that has begun is finished even when the caller has been told 503. */
  async withLock<Result>(
    accountId: string,
    work: (lock: AccountLock) => Promise<Result>,
  ): Promise<Result> {
    const giveUpAt = Date.now() + timeLeftMs() - RESERVE_MS;
    await this.accounts.open(accountId);
    const lease = await this.waitForLease(accountId, giveUpAt);
    const working = inBackground(currentRequestId(), async () => {
      try {
        return await lease.hold(() => work(new AccountLock(lease)));
      } catch (error) {
        throw error instanceof LeaseLost ? tooSlow() : explainStripe(error);
      } finally {
        await lease.release();
      }
    });
    return waitAtMost(giveUpAt - Date.now(), working, () => {
      throw tooSlow();
    });
  }

  private async waitForLease(_id: string, giveUpAt: number): Promise<Lease<BillingAccount>> {
    const terms = { store: this.records, field: 'leasedUntil', ms: LEASE_MS };
    for (;;) {
      const lease = await Lease.take<BillingAccount>(terms, { _id });
      if (lease) return lease;
      if (Date.now() > giveUpAt) throw tooSlow();
      await delay(RETRY_MS);
    }
  }
}
