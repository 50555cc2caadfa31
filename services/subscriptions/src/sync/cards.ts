import { hasEnded } from '@forecourt/contracts';
import { invalid } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FULL_PAGES, StripeApi, all } from '../stripe/stripe-api';
import { ignoreDecline, isRefused } from '../stripe/stripe-errors';
import { Reader } from './reader';

/** Which card a customer pays with. Each step is safe to repeat. */
@Injectable()
export class Cards {
  constructor(
    private readonly stripe: StripeApi,
    private readonly reader: Reader,
  ) {}

  /** Answers the payment method's id, which for a test card is not the one that was given. */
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

  /** Makes it the card for everything, and tries it on what is owed. */
  async switchTo(customer: string, card: string): Promise<void> {
    const { invoices, subscriptions } = this.stripe.v1;
    const [open] = await Promise.all([
      all(invoices.list({ customer, status: 'open', ...FULL_PAGES })),
      this.makeDefault(customer, card),
    ]);
    for (const { id } of open.toReversed()) await this.tryToPay(id, card);

    // Afterwards, since a subscription takes no card until its first invoice is paid.
    for (const { id, status } of await this.reader.subscriptionsOf(customer)) {
      if (hasEnded(status) || status === 'incomplete') continue;
      await subscriptions.update(id, { default_payment_method: card });
    }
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
