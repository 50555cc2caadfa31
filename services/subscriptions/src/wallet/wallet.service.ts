import {
  fromCents,
  toCents,
  type BillingAddress,
  type DealerCaller,
  type Payer,
  type PaymentStep,
  type Wallet,
} from '@forecourt/contracts';
import { AuditTrail, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AccountLocks } from '../accounts/account-locks';
import { AccountsService, assertApproved } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { toSubscription } from '../accounts/views';
import { CheckoutsService } from '../checkout/checkouts.service';
import { StripeApi } from '../stripe/stripe-api';
import { SyncService, type Refreshed } from '../sync/sync.service';
import { TermsService, priceThisMonth } from '../terms/terms.service';
import type { AddressBody } from './wallet.inputs';

/** The balance is Stripe's customer balance. It pays invoices, and cannot be withdrawn. */
@Injectable()
export class WalletService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly locks: AccountLocks,
    private readonly syncs: SyncService,
    private readonly checkouts: CheckoutsService,
    private readonly terms: TermsService,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  async ownWallet(caller: DealerCaller): Promise<Wallet> {
    const payer = await this.accounts.payerFor(caller);
    return this.describe(payer, await this.syncs.refresh(payer.accountId));
  }

  async topUp(caller: DealerCaller, amount: number): Promise<PaymentStep> {
    const payer = await this.accounts.payerFor(caller);
    assertApproved(payer);
    const [cents, currency] = [toCents(amount), this.stripe.currencyCode];
    const price_data = { currency, unit_amount: cents, product_data: { name: 'Wallet top-up' } };
    return this.locks.withLock(payer.accountId, async (lock) => ({
      url: await this.checkouts.urlFor(await this.customers.ensure(lock, payer), {
        purpose: 'top_up',
        terms: { cents: String(cents), currency },
        params: { line_items: [{ price_data, quantity: 1 }] },
      }),
    }));
  }

  async saveAddress(caller: DealerCaller, body: AddressBody): Promise<BillingAddress> {
    const payer = await this.accounts.payerFor(caller);
    const entries = Object.entries<string>({ ...body, country: body.country.toUpperCase() });
    const saved = Object.fromEntries(
      entries.map(([name, value]) => [name, value.toWellFormed()]),
    ) as unknown as BillingAddress;
    const { firstName, lastName, address, city, state, zipcode, country } = saved;

    await this.locks.withLock(payer.accountId, async (lock) => {
      await this.stripe.v1.customers.update(await this.customers.ensure(lock, payer), {
        address: { line1: address, city, state, postal_code: zipcode, country },
        metadata: { firstName, lastName },
        individual_name: `${firstName} ${lastName}`,
      });
      const record = { id: payer.businessId, label: 'Wallet' };
      await this.transactions.run(() =>
        this.audit.record(caller, { action: 'billing.address_changed', record }),
      );
      await this.syncs.sync(lock);
    });
    return saved;
  }

  async describe({ group }: Payer, { account: { copy }, connection }: Refreshed): Promise<Wallet> {
    const terms = await this.terms.get();
    return {
      balance: fromCents(copy?.creditCents ?? 0),
      totalPayable: fromCents(copy?.payableCents ?? 0),
      currency: copy?.currency ?? this.stripe.currency,
      paymentMethod: copy?.card ?? null,
      address: copy?.address ?? null,
      subscription: copy?.subscription ? toSubscription(copy.subscription) : null,
      group: group && {
        dealerships: group.approvedIds.length,
        price: fromCents(terms.groupPriceCents),
        priceThisMonth: fromCents(priceThisMonth(terms)),
      },
      connection,
    };
  }
}
