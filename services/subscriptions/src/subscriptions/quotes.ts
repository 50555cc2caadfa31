import { LIMITS, formatMoney, fromCents, type Plan, type PlanQuote } from '@forecourt/contracts';
import { conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { BillingAccount } from '../accounts/account.records';
import { StripeApi } from '../stripe/stripe-api';
import { itemOf } from '../sync/snapshot';
import type { PlanChangeBody } from './subscription.inputs';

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

/** The most that the owner has agreed to. */
export type AgreedAmounts = Pick<PlanQuote, 'total' | 'amountDue'> & {
  prorationDate?: number | null;
};

/** What the request says was shown, or else the last quote, or else the plan's own price. */
export function agreedAmounts(
  { quotes }: BillingAccount,
  plan: Plan,
  body: PlanChangeBody,
): AgreedAmounts {
  const last = quotes?.find(({ priceId }) => priceId === plan.id);
  return {
    total: body.total ?? last?.total ?? plan.amount,
    amountDue: body.amountDue ?? last?.amountDue ?? plan.amount,
    prorationDate: last?.prorationDate,
  };
}

/** The total counts too, since what the wallet pays is also the dealer's money. */
export function assertNoMoreThan(
  agreed: AgreedAmounts,
  { total, amountDue, currency }: PlanQuote,
): void {
  if (amountDue <= agreed.amountDue && total <= Math.max(0, agreed.total)) return;
  const cost = formatMoney({ amount: Math.max(total, amountDue), currency });
  throw conflict(
    'quote_expired',
    `This change now comes to ${cost}, and would charge more than you were shown. Nothing was charged. Look at the new amount first.`,
  );
}

/** What a change of plan would cost, and for how long that amount holds. */
@Injectable()
export class Quotes {
  constructor(private readonly stripe: StripeApi) {}

  async preview(subscription: Subscription, priceId: string, at?: number): Promise<PlanQuote> {
    const currency = subscription.currency.toUpperCase();
    if (subscription.status === 'trialing' || itemOf(subscription).price.id === priceId) {
      return { priceId, total: 0, amountDue: 0, currency, prorationDate: null };
    }
    const draft = await this.stripe.v1.invoices.createPreview({
      subscription: subscription.id,
      subscription_details: { ...priceChange(subscription, priceId), proration_date: at },
    });
    const date =
      at ?? draft.parent?.subscription_details?.subscription_proration_date ?? draft.created;
    return quoteOf(priceId, draft, date);
  }

  /** What is about to be charged: as quoted while the quote holds, and otherwise as of now. */
  async bindingQuote(
    subscription: Subscription,
    agreed: AgreedAmounts,
    body: PlanChangeBody,
  ): Promise<PlanQuote> {
    const current = await this.preview(subscription, body.priceId);
    const [now, quoted] = [current.prorationDate, body.prorationDate ?? agreed.prorationDate];
    if (now === null || typeof quoted !== 'number' || quoted === now) return current;

    // A date of the dealer's own choosing would buy a refund, or a cheaper upgrade.
    const earliest = Math.max(
      now - LIMITS.billing.quoteMinutes * 60,
      itemOf(subscription).current_period_start,
    );
    if (quoted >= earliest && quoted <= now)
      return this.preview(subscription, body.priceId, quoted);
    if (body.prorationDate === undefined) return current;
    throw conflict(
      'quote_expired',
      'That amount is out of date. Nothing was charged. Look at the new amount first.',
    );
  }
}
