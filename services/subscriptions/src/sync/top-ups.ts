import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { Turn } from '../accounts/turns';
import { StripeApi } from '../stripe/stripe-api';
import { paidTopUps, type Reading } from './copies';
import { matchDebitsByHand, topUpReversals } from './reversals';

/** Keeps a wallet's credit equal to the top-ups that were paid and kept. Each answers whether it acted. */
@Injectable()
export class TopUps {
  constructor(private readonly stripe: StripeApi) {}

  async credit(turn: Turn, reading: Reading): Promise<boolean> {
    const credited = new Set(reading.transactions.map(({ metadata }) => metadata?.checkoutSession));
    const owed = paidTopUps(reading).filter(({ id }) => !credited.has(id));
    for (const session of owed.toReversed()) {
      await this.move(turn, `top-up:${session.id}`, reading, session, {
        // As it was asked for, since Stripe may have taken the payment in the card's own currency.
        amount: -Number(session.metadata?.cents),
        description: 'Top-up',
        metadata: { checkoutSession: session.id },
      });
    }
    return owed.length > 0;
  }

  /** Follows refunds and chargebacks, and gives the credit back if the money returns. */
  async takeBack(turn: Turn, reading: Reading): Promise<boolean> {
    if (turn.account.hasUnmatchedDebits)
      await turn.save({ takenBackByHand: matchDebitsByHand(reading), hasUnmatchedDebits: false });

    let hasActed = false;
    for (const { session, dueCents, takenCents, moves, isDisputed } of topUpReversals(reading)) {
      const amount = dueCents - takenCents - (turn.account.takenBackByHand?.[session.id] ?? 0);
      if (amount === 0) continue;
      const cause = isDisputed ? 'Top-up charged back' : 'Top-up refunded';
      await this.move(turn, `reversal:${session.id}:${moves}`, reading, session, {
        amount,
        description: amount > 0 ? cause : 'Top-up restored',
        metadata: { reversalOf: session.id },
      });
      hasActed = true;
    }
    return hasActed;
  }

  private async move(
    turn: Turn,
    name: string,
    { customer }: Reading,
    { metadata }: Stripe.Checkout.Session,
    movement: Omit<Stripe.CustomerCreateBalanceTransactionParams, 'currency'>,
  ): Promise<void> {
    const params = { ...movement, currency: metadata?.currency ?? this.stripe.currencyCode };
    await turn.once(name, (key) =>
      this.stripe.v1.customers.createBalanceTransaction(customer.id, params, key),
    );
  }
}
