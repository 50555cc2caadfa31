import { LIMITS, fromCents, type PlanQuote } from '@forecourt/contracts';
import { conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { StripeApi } from '../stripe/stripe-api';
import { itemOf } from '../sync/copies';

type Subscription = Stripe.Subscription;

export const priceChange = (subscription: Subscription, price: string) => ({
  items: [{ id: itemOf(subscription).id, price }],
  proration_behavior: 'always_invoice',
});

export const quoteOf = (
  priceId: string,
  { total, amount_due, currency }: Stripe.Invoice,
  prorationDate: number | null,
): PlanQuote => ({
  priceId,
  total: fromCents(total),
  amountDue: fromCents(amount_due),
  currency: currency.toUpperCase(),
  prorationDate,
});

/** What a change of plan would cost, and for how long that amount holds. */
@Injectable()
export class Quotes {
  constructor(private readonly stripe: StripeApi) {}

  async preview(subscription: Subscription, priceId: string): Promise<PlanQuote> {
    const currency = subscription.currency.toUpperCase();
    if (subscription.status === 'trialing' || itemOf(subscription).price.id === priceId) {
      return { priceId, total: 0, amountDue: 0, currency, prorationDate: null };
    }
    const draft = await this.stripe.v1.invoices.createPreview({
      subscription: subscription.id,
      subscription_details: priceChange(subscription, priceId),
    });
    const date = draft.parent?.subscription_details?.subscription_proration_date ?? draft.created;
    return quoteOf(priceId, draft, date);
  }

  /** A date of the dealer's own choosing would buy a refund, or a cheaper upgrade. */
  async honouredDate(
    subscription: Subscription,
    priceId: string,
    quoted?: number,
  ): Promise<number | undefined> {
    if (quoted === undefined) return undefined;
    const { prorationDate: now } = await this.preview(subscription, priceId);
    if (now === null) return undefined;
    const earliest = Math.max(
      now - LIMITS.billing.quoteMinutes * 60,
      itemOf(subscription).current_period_start,
    );
    if (quoted >= earliest && quoted <= now) return quoted;
    throw conflict(
      'quote_expired',
      'That amount is out of date. Choose the plan again to see the new one.',
    );
  }
}
