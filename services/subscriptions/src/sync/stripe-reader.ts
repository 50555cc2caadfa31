import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { BillingAccount } from '../accounts/account.records';
import { PlansService } from '../plans/plans.service';
import { FULL_PAGES, StripeApi, listAll } from '../stripe/stripe-api';
import { itemOf, type Snapshot } from './snapshot';

/** Asks Stripe how things stand. Nothing is ever concluded from a webhook's own content. */
@Injectable()
export class StripeReader {
  constructor(
    private readonly stripe: StripeApi,
    private readonly plans: PlansService,
  ) {}

  /** Null for a customer that has been deleted. */
  async read(account: BillingAccount, id: string): Promise<Snapshot | null> {
    const { v1 } = this.stripe;
    const customer = await v1.customers.retrieve(id, {
      expand: ['invoice_settings.default_payment_method'],
    });
    if (customer.deleted) return null;
    const [subscriptions, invoices, transactions, sessions, charges] = await Promise.all([
      this.subscriptionsOf(account, id),
      this.invoicesOf(id),
      this.transactionsOf(id),
      listAll(v1.checkout.sessions.list({ customer: id, ...FULL_PAGES })),
      listAll(v1.charges.list({ customer: id, ...FULL_PAGES })),
    ]);
    const disputes: Stripe.Dispute[] = [];
    for (const charge of charges.filter(({ disputed }) => disputed))
      disputes.push(...(await listAll(v1.disputes.list({ charge: charge.id }))));
    return { customer, subscriptions, invoices, transactions, sessions, charges, disputes };
  }

  /** Only the marketplace's. One to another product of the Stripe account is none of our business. */
  async subscriptionsOf(account: BillingAccount, customer: string): Promise<Stripe.Subscription[]> {
    const expand = ['data.default_payment_method', 'data.latest_invoice'];
    const list = this.stripe.v1.subscriptions.list({
      customer,
      status: 'all',
      expand,
      ...FULL_PAGES,
    });
    const ours: Stripe.Subscription[] = [];
    for await (const subscription of list)
      if (await this.isOurs(account, subscription)) ours.push(subscription);
    return ours;
  }

  invoicesOf(customer: string): Promise<Stripe.Invoice[]> {
    return listAll(this.stripe.v1.invoices.list({ customer, ...FULL_PAGES }));
  }

  transactionsOf(customer: string): Promise<Stripe.CustomerBalanceTransaction[]> {
    return listAll(this.stripe.v1.customers.listBalanceTransactions(customer, FULL_PAGES));
  }

  private async isOurs(account: BillingAccount, subscription: Stripe.Subscription) {
    if (account.subscriptionIds?.includes(subscription.id)) return true;
    if (await this.plans.isPlan(itemOf(subscription).price)) return true;
    // Its price may have been taken off the plans while our Checkout for it was open.
    const { data } = await this.stripe.v1.checkout.sessions.list({ subscription: subscription.id });
    return data.some(({ metadata }) => metadata?.purpose === 'subscription');
  }
}
