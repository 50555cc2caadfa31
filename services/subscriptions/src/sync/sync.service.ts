import type { Payer, StripeConnection } from '@forecourt/contracts';
import { AppError } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { BillingAccount } from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { Turns, type Turn } from '../accounts/turns';
import { PlansService } from '../plans/plans.service';
import { StripeApi } from '../stripe/stripe-api';
import { ignoreRefusal } from '../stripe/stripe-errors';
import {
  copiesOfInvoices,
  copiesOfTransactions,
  copyOfCustomer,
  currentOf,
  itemOf,
  type Reading,
} from './copies';
import { Fulfilment } from './fulfilment';
import { Mirror, type Copies } from './mirror';
import { Reader } from './reader';
import { reversalNotices } from './reversals';

export interface Refreshed {
  account: BillingAccount;
  connection: StripeConnection;
}

const NOTHING: Copies = {
  customer: null,
  subscriptionIds: [],
  invoices: [],
  entries: [],
  reversals: [],
};

/** Ending a subscription, voiding its invoice and crediting a top-up take one each. */
const MOST_ROUNDS = 4;

/** The one way by which Stripe's state becomes ours, whatever prompted the look. */
@Injectable()
export class SyncService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly turns: Turns,
    private readonly reader: Reader,
    private readonly fulfilment: Fulfilment,
    private readonly mirror: Mirror,
    private readonly plans: PlansService,
  ) {}

  async sync(turn: Turn): Promise<void> {
    const readAt = new Date();
    const customer = this.customers.idOf(turn.account);
    // A test key knows nothing of what was really paid, and must not lock those dealers out.
    if (!customer && turn.account.copyMode === 'live' && this.stripe.mode !== 'live') return;
    const payer = await this.accounts.payerOfAccount(turn.account._id);
    const payerId = payer?.businessId ?? turn.account._id;
    // Stripe's own mail must not go on reaching a dealership that has left the group.
    if (customer && payer && payerId !== (turn.account.payerId ?? turn.account._id))
      await this.customers.ensure(turn, payer).catch(ignoreRefusal);
    const reading = customer ? await this.settledReading(turn, payer, customer) : null;
    const copies = reading ? await this.copiesOf(turn, payerId, reading) : NOTHING;
    await this.mirror.store(turn, payerId, copies, readAt);
    if (customer && !reading) await this.customers.forget(turn);
  }

  /** The account as it is now, or as last read if Stripe cannot say. */
  async refresh(accountId: string): Promise<Refreshed> {
    const askedAt = new Date();
    const isCurrent = (account: BillingAccount) =>
      this.customers.idOf(account) ? account.readAt && account.readAt > askedAt : !account.copy;

    const account = await this.accounts.open(accountId);
    if (this.stripe.mode === 'off') return { account, connection: 'off' };
    if (isCurrent(account)) return { account, connection: 'ok' };
    return this.orAsStored(account, async (turn) => {
      // Whoever had the turn before may have read it since we were asked.
      if (!isCurrent(turn.account)) await this.sync(turn);
    });
  }

  /** For every load of the portal. Stripe rations reads, so this spends one unless the status has moved. */
  async refreshStatus(accountId: string): Promise<Refreshed> {
    const account = await this.accounts.open(accountId);
    const customer = this.customers.idOf(account);
    if (!customer) return this.refresh(accountId);
    return this.orAsStored(account, async (turn) => {
      const current = currentOf(await this.reader.subscriptionsOf(turn.account, customer));
      if (current?.status !== turn.account.copy?.subscription?.status) await this.sync(turn);
    });
  }

  private async orAsStored(
    account: BillingAccount,
    update: (turn: Turn) => Promise<void>,
  ): Promise<Refreshed> {
    try {
      return await this.turns.take(account._id, async (turn) => {
        await update(turn);
        return { account: turn.account, connection: 'ok' };
      });
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      return { account, connection: 'down' };
    }
  }

  /** Reads again after each round that changed something at Stripe. */
  private async settledReading(turn: Turn, payer: Payer | null, customer: string) {
    for (let round = 0; ; round++) {
      const reading = await this.reader.read(turn.account, customer);
      if (!reading || round === MOST_ROUNDS) return reading;
      if (!(await this.fulfilment.fulfil(turn, payer, reading))) return reading;
    }
  }

  private async copiesOf({ account }: Turn, payerId: string, reading: Reading): Promise<Copies> {
    const { currency } = this.stripe;
    const current = currentOf(reading.subscriptions);
    const price = current && itemOf(current).price;
    const was = account.copy?.subscription;
    const knownName = was?.priceId === price?.id ? was?.planName : undefined;
    const planName = knownName ?? (price ? await this.plans.nameOf(price) : '');
    return {
      customer: copyOfCustomer(reading, { currency, planName }),
      subscriptionIds: reading.subscriptions.map(({ id }) => id),
      invoices: copiesOfInvoices(reading, payerId),
      entries: copiesOfTransactions(reading),
      reversals: reversalNotices(reading, payerId),
    };
  }
}
