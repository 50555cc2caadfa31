import type { Payer, StripeConnection } from '@forecourt/contracts';
import { AppError } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AccountLocks, type AccountLock } from '../accounts/account-locks';
import type { BillingAccount } from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { PlansService } from '../plans/plans.service';
import { StripeApi } from '../stripe/stripe-api';
import { ignoreRefusal } from '../stripe/stripe-errors';
import { copiesOfInvoices, copiesOfTransactions, copyOfCustomer } from './copies';
import { Fulfillment } from './fulfillment';
import { reversalNotices } from './reversals';
import { currentOf, itemOf, type Snapshot } from './snapshot';
import { SnapshotStore, type Copies } from './snapshot-store';
import { StripeReader } from './stripe-reader';

export interface Refreshed {
  account: BillingAccount;
  connection: StripeConnection;
}

const NO_COPIES: Copies = {
  customer: null,
  subscriptionIds: [],
  invoices: [],
  entries: [],
  reversals: [],
};

/** Ending a subscription, voiding its invoice and crediting a top-up take one each. */
const MAX_ROUNDS = 4;

/** The only way that Stripe's state is copied into our records. */
@Injectable()
export class SyncService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly locks: AccountLocks,
    private readonly reader: StripeReader,
    private readonly fulfillment: Fulfillment,
    private readonly snapshots: SnapshotStore,
    private readonly plans: PlansService,
  ) {}

  async sync(lock: AccountLock): Promise<void> {
    const readAt = new Date();
    const customer = this.customers.idOf(lock.account);
    // A test key knows nothing of what was really paid, and must not lock those dealers out.
    if (!customer && lock.account.copyMode === 'live' && this.stripe.mode !== 'live') return;
    const payer = await this.accounts.payerOfAccount(lock.account._id);
    const payerId = payer?.businessId ?? lock.account._id;
    // Stripe's own mail must not go on reaching a dealership that has left the group.
    if (customer && payer && payerId !== (lock.account.payerId ?? lock.account._id))
      await this.customers.ensure(lock, payer).catch(ignoreRefusal);
    const snapshot = customer ? await this.settledSnapshot(lock, payer, customer) : null;
    const copies = snapshot ? await this.copiesOf(lock, payerId, snapshot) : NO_COPIES;
    await this.snapshots.store(lock, payerId, copies, readAt);
    if (customer && !snapshot) await this.customers.forget(lock);
  }

  /** The account as it is now, or as last read if Stripe cannot say. */
  async refresh(accountId: string): Promise<Refreshed> {
    const askedAt = new Date();
    const isCurrent = (account: BillingAccount) =>
      this.customers.idOf(account) ? account.readAt && account.readAt > askedAt : !account.copy;

    const account = await this.accounts.open(accountId);
    if (this.stripe.mode === 'off') return { account, connection: 'off' };
    if (isCurrent(account)) return { account, connection: 'ok' };
    return this.updateOrFallBack(account, async (lock) => {
      // The lock's last holder may have synced it since this request began.
      if (!isCurrent(lock.account)) await this.sync(lock);
    });
  }

  /** For every load of the portal. Stripe rations reads, so this spends one unless the status has moved. */
  async refreshStatus(accountId: string): Promise<Refreshed> {
    const account = await this.accounts.open(accountId);
    const customer = this.customers.idOf(account);
    if (!customer) return this.refresh(accountId);
    return this.updateOrFallBack(account, async (lock) => {
      const current = currentOf(await this.reader.subscriptionsOf(lock.account, customer));
      if (current?.status !== lock.account.copy?.subscription?.status) await this.sync(lock);
    });
  }

  private async updateOrFallBack(
    account: BillingAccount,
    update: (lock: AccountLock) => Promise<void>,
  ): Promise<Refreshed> {
    try {
      return await this.locks.withLock(account._id, async (lock) => {
        await update(lock);
        return { account: lock.account, connection: 'ok' };
      });
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      return { account, connection: 'down' };
    }
  }

  /** Reads again after each round that changed something at Stripe. */
  private async settledSnapshot(lock: AccountLock, payer: Payer | null, customer: string) {
    for (let round = 0; ; round++) {
      const snapshot = await this.reader.read(lock.account, customer);
      if (!snapshot || round === MAX_ROUNDS) return snapshot;
      if (!(await this.fulfillment.fulfill(lock, payer, snapshot))) return snapshot;
    }
  }

  private async copiesOf(
    { account }: AccountLock,
    payerId: string,
    snapshot: Snapshot,
  ): Promise<Copies> {
    const { currency } = this.stripe;
    const current = currentOf(snapshot.subscriptions);
    const price = current && itemOf(current).price;
    const was = account.copy?.subscription;
    const knownName = was?.priceId === price?.id ? was?.planName : undefined;
    const planName = knownName ?? (price ? await this.plans.nameOf(price) : '');
    return {
      customer: copyOfCustomer(snapshot, { currency, planName }),
      subscriptionIds: snapshot.subscriptions.map(({ id }) => id),
      invoices: copiesOfInvoices(snapshot, payerId),
      entries: copiesOfTransactions(snapshot),
      reversals: reversalNotices(snapshot, payerId),
    };
  }
}
