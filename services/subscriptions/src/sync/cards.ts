import { fromCents, hasEnded, type CardPayment } from '@forecourt/contracts';
import { invalid } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { BillingAccount, DueInvoice } from '../accounts/account.records';
import { Invoices, accountScope } from '../accounts/collections';
import { FULL_PAGES, StripeApi, listAll } from '../stripe/stripe-api';
import { ignoreDecline, isRefused } from '../stripe/stripe-errors';
import { StripeReader } from './stripe-reader';

/** Which card a customer pays with. Each step is safe to repeat. */
@Injectable()
export class Cards {
  constructor(
    private readonly stripe: StripeApi,
    private readonly reader: StripeReader,
    private readonly invoices: Invoices,
  ) {}

  /** Returns the payment method's id, which for a test card is not the one that was given. */
  async attach(customer: string, paymentMethodId: string): Promise<string> {
    try {
      return (await this.stripe.v1.paymentMethods.attach(paymentMethodId, { customer })).id;
    } catch (error) {
      if (!isRefused(error)) throw error;
      throw invalid({
        paymentMethodId: 'Stripe does not know this payment method, or it is somebody else’s.',
      });
    }
  }

  async makeDefault(customer: string, card: string): Promise<void> {
    await this.stripe.v1.customers.update(customer, {
      invoice_settings: { default_payment_method: card },
    });
  }

  async useForAll(account: BillingAccount, customer: string, card: string): Promise<void> {
    await this.makeDefault(customer, card);
    for (const { id, status } of await this.reader.subscriptionsOf(account, customer)) {
      if (hasEnded(status) || status === 'incomplete') continue;
      await this.stripe.v1.subscriptions.update(id, { default_payment_method: card });
    }
  }

  /** The open invoices, oldest first, leaving out those that would take their sum past a limit. */
  async dueInvoices(customer: string, limitCents = Infinity): Promise<DueInvoice[]> {
    const open = await listAll(
      this.stripe.v1.invoices.list({ customer, status: 'open', ...FULL_PAGES }),
    );
    const due: DueInvoice[] = [];
    let left = limitCents;
    for (const { id, amount_remaining: cents } of open.toReversed()) {
      if (cents > left) continue;
      due.push({ id, cents });
      left -= cents;
    }
    return due;
  }

  /** Tries it on what is due, and makes it the card for everything. */
  async switchTo(
    account: BillingAccount,
    customer: string,
    card: string,
    due: DueInvoice[],
  ): Promise<void> {
    for (const { id } of due) await this.tryToPay(id, card);
    // Afterwards, since a subscription takes no card until its first invoice is paid.
    await this.useForAll(account, customer, card);
  }

  /** What came of `switchTo`, by the sync that was stored after it. */
  async paymentsOf(account: BillingAccount, due: DueInvoice[]): Promise<CardPayment[]> {
    const stored = await this.invoices
      .of(accountScope(account._id))
      .find({ stripeId: { $in: due.map(({ id }) => id) } });
    return due.flatMap(({ id, cents }) =>
      stored
        .filter(({ stripeId }) => stripeId === id)
        .map(({ number, currency, status }) => ({
          invoiceNumber: number,
          amount: fromCents(cents),
          currency,
          isPaid: status === 'paid',
        })),
    );
  }

  /** A failure shows on the invoice. A refusal means that it was paid or voided meanwhile. */
  async tryToPay(invoice: string, card?: string): Promise<void> {
    try {
      await this.stripe.v1.invoices.pay(invoice, { payment_method: card });
    } catch (error) {
      if (!isRefused(error)) ignoreDecline(error);
    }
  }
}
