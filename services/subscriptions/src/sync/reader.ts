import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { FULL_PAGES, StripeApi, all } from '../stripe/stripe-api';
import type { Reading } from './copies';

/** Asks Stripe how things stand. Nothing is ever concluded from a webhook's own content. */
@Injectable()
export class Reader {
  constructor(private readonly stripe: StripeApi) {}

  /** Null for a customer that has been deleted. */
  async read(id: string): Promise<Reading | null> {
    const { customers, checkout } = this.stripe.v1;
    const customer = await customers.retrieve(id, {
      expand: ['invoice_settings.default_payment_method'],
    });
    if (customer.deleted) return null;
    const [subscriptions, invoices, transactions, completedSessions] = await Promise.all([
      this.subscriptionsOf(id),
      this.invoicesOf(id),
      this.transactionsOf(id),
      all(checkout.sessions.list({ customer: id, status: 'complete', ...FULL_PAGES })),
    ]);
    return { customer, subscriptions, invoices, transactions, completedSessions };
  }

  subscriptionsOf(customer: string): Promise<Stripe.Subscription[]> {
    const expand = ['data.default_payment_method'];
    return all(
      this.stripe.v1.subscriptions.list({ customer, status: 'all', expand, ...FULL_PAGES }),
    );
  }

  invoicesOf(customer: string): Promise<Stripe.Invoice[]> {
    return all(this.stripe.v1.invoices.list({ customer, ...FULL_PAGES }));
  }

  transactionsOf(customer: string): Promise<Stripe.CustomerBalanceTransaction[]> {
    return all(this.stripe.v1.customers.listBalanceTransactions(customer, FULL_PAGES));
  }
}
