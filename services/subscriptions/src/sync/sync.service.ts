import type { StripeConnection } from '@forecourt/contracts';
import { AppError } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { BillingAccount } from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { Turns, type Turn } from '../accounts/turns';
import { PlansService } from '../plans/plans.service';
import { StripeApi } from '../stripe/stripe-api';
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

export interface Refreshed {
  account: BillingAccount;
  connection: StripeConnection;
}

const NOTHING: Copies = { customer: null, invoices: [], entries: [] };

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
    let reading = customer ? await this.reader.read(customer) : null;
    if (reading && (await this.fulfilment.fulfil(turn, reading))) {
      reading = await this.reader.read(reading.customer.id);
    }
    await this.mirror.store(turn, reading ? await this.copiesOf(turn, reading) : NOTHING, readAt);
    if (customer && !reading) await this.customers.forget(turn);
  }

  /** The account as it is now, or as last read if Stripe cannot say. `maxAgeMs` spares a reading. */
  async refresh(businessId: string, maxAgeMs = 0): Promise<Refreshed> {
    const oldestGood = new Date(Date.now() - maxAgeMs);
    const isCurrent = (account: BillingAccount) =>
      this.customers.idOf(account) ? account.readAt && account.readAt > oldestGood : !account.copy;

    const account = await this.accounts.open(businessId);
    if (this.stripe.mode === 'off') return { account, connection: 'off' };
    if (isCurrent(account)) return { account, connection: 'ok' };
    try {
      return await this.turns.take(businessId, async (turn) => {
        // Whoever had the turn before may have read it since we were asked.
        if (!isCurrent(turn.account)) await this.sync(turn);
        return { account: turn.account, connection: 'ok' };
      });
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      return { account, connection: 'down' };
    }
  }

  private async copiesOf({ account }: Turn, reading: Reading): Promise<Copies> {
    const { currency } = this.stripe;
    const current = currentOf(reading.subscriptions);
    const price = current && itemOf(current).price;
    const was = account.copy?.subscription;
    const knownName = was?.priceId === price?.id ? was?.planName : undefined;
    const planName = knownName ?? (price ? await this.plans.nameOf(price) : '');
    return {
      customer: copyOfCustomer(reading, { currency, planName }),
      invoices: copiesOfInvoices(reading),
      entries: copiesOfTransactions(reading),
    };
  }
}
