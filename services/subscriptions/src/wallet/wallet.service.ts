import {
  fromCents,
  toCents,
  type BillingAddress,
  type DealerCaller,
  type OperatorCaller,
  type Payer,
  type PaymentStep,
  type Wallet,
} from '@forecourt/contracts';
import { AuditTrail, Transactions, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { Turns } from '../accounts/turns';
import { CheckoutsService } from '../checkout/checkouts.service';
import { StripeApi } from '../stripe/stripe-api';
import { Reader } from '../sync/reader';
import { SyncService, type Refreshed } from '../sync/sync.service';
import { TermsService } from '../terms/terms.service';
import type { AddressBody, CreditBody } from './wallet.inputs';

/** The balance is Stripe's customer balance. It pays invoices, and cannot be withdrawn. */
@Injectable()
export class WalletService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly turns: Turns,
    private readonly reader: Reader,
    private readonly syncs: SyncService,
    private readonly checkouts: CheckoutsService,
    private readonly terms: TermsService,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  async ownWallet(caller: DealerCaller): Promise<Wallet> {
    const payer = await this.accounts.payerFor(caller);
    return this.describe(payer, await this.syncs.refresh(payer.businessId));
  }

  async walletOf(businessId: string): Promise<Wallet> {
    const payer = await this.accounts.payerOf(businessId);
    return this.describe(payer, await this.syncs.refresh(payer.businessId));
  }

  async topUp(caller: DealerCaller, amount: number): Promise<PaymentStep> {
    const payer = await this.accounts.payerFor(caller);
    const [cents, currency] = [toCents(amount), this.stripe.currencyCode];
    const price_data = { currency, unit_amount: cents, product_data: { name: 'Wallet top-up' } };
    return this.turns.take(payer.businessId, async (turn) => ({
      url: await this.checkouts.urlFor(await this.customers.ensure(turn, payer), {
        purpose: 'top_up',
        terms: { cents: String(cents), currency },
        params: { line_items: [{ price_data, quantity: 1 }] },
      }),
    }));
  }

  async credit(
    caller: OperatorCaller,
    businessId: string,
    { amount, reason, clientId }: CreditBody,
  ): Promise<Wallet> {
    const payer = await this.accounts.payerOf(businessId);
    const credit = {
      amount: -toCents(amount),
      currency: this.stripe.currencyCode,
      description: reason.toWellFormed(),
      metadata: { clientId, operatorId: caller.operatorId },
    };
    const account = await this.turns.take(payer.businessId, async (turn) => {
      const customer = await this.customers.ensure(turn, payer);
      const earlier = (await this.reader.transactionsOf(customer)).find(
        ({ metadata }) => metadata?.clientId === clientId,
      );
      if (!earlier) {
        await turn.once(`credit:${clientId}`, (key) =>
          this.stripe.v1.customers.createBalanceTransaction(customer, credit, key),
        );
      }
      await this.syncs.sync(turn);
      if (earlier && earlier.amount !== credit.amount) {
        throw conflict(
          'credit_given',
          'This credit has been given already, for another amount. Start a new one to give more.',
        );
      }
      return turn.account;
    });
    return this.describe(payer, { account, connection: 'ok' });
  }

  async saveAddress(caller: DealerCaller, body: AddressBody): Promise<BillingAddress> {
    const payer = await this.accounts.payerFor(caller);
    const entries = Object.entries<string>({ ...body, country: body.country.toUpperCase() });
    const saved = Object.fromEntries(
      entries.map(([name, value]) => [name, value.toWellFormed()]),
    ) as unknown as BillingAddress;
    const {
      firstName,
      lastName,
      address: line1,
      city,
      state,
      zipcode: postal_code,
      country,
    } = saved;

    await this.turns.take(payer.businessId, async (turn) => {
      await this.stripe.v1.customers.update(await this.customers.ensure(turn, payer), {
        address: { line1, city, state, postal_code, country },
        metadata: { firstName, lastName },
        individual_name: `${firstName} ${lastName}`,
      });
      const record = { id: payer.businessId, label: 'Wallet' };
      await this.transactions.run(() =>
        this.audit.record(caller, { action: 'billing.address_changed', record }),
      );
      await this.syncs.sync(turn);
    });
    return saved;
  }

  private async describe(
    { group }: Payer,
    { account: { copy }, connection }: Refreshed,
  ): Promise<Wallet> {
    const price = fromCents((await this.terms.get()).groupPriceCents);
    return {
      balance: fromCents(copy?.creditCents ?? 0),
      totalPayable: fromCents(copy?.payableCents ?? 0),
      currency: copy?.currency ?? this.stripe.currency,
      paymentMethod: copy?.card ?? null,
      address: copy?.address ?? null,
      group: group && { dealerships: group.approvedIds.length, price },
      connection,
    };
  }
}
