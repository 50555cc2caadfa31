import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { AccountLock } from '../accounts/account-locks';
import { StripeApi } from '../stripe/stripe-api';
import { matchManualDebits, topUpReversals } from './reversals';
import { paidTopUps, type Snapshot } from './snapshot';

/** Keeps a wallet's credit equal to the top-ups that were paid and kept. Each returns whether it acted. */
@Injectable()
export class TopUps {
  constructor(private readonly stripe: StripeApi) {}

  async credit(lock: AccountLock, snapshot: Snapshot): Promise<boolean> {
    const credited = new Set(
      snapshot.transactions.map(({ metadata }) => metadata?.checkoutSession),
    );
    const owed = paidTopUps(snapshot).filter(({ id }) => !credited.has(id));
    for (const session of owed.toReversed()) {
      await this.move(lock, `top-up:${session.id}`, snapshot, session, {
        // As it was asked for, since Stripe may have taken the payment in the card's own currency.
        amount: -Number(session.metadata?.cents),
        description: 'Top-up',
        metadata: { checkoutSession: session.id },
      });
    }
    return owed.length > 0;
  }

  /** Follows refunds and chargebacks, and gives the credit back if the money returns. */
  async takeBack(lock: AccountLock, snapshot: Snapshot): Promise<boolean> {
    if (lock.account.hasUnmatchedDebits)
      await lock.save({ takenBackByHand: matchManualDebits(snapshot), hasUnmatchedDebits: false });

    let hasActed = false;
    for (const { session, dueCents, takenCents, entryCount, isDisputed } of topUpReversals(
      snapshot,
    )) {
      const amount = dueCents - takenCents - (lock.account.takenBackByHand?.[session.id] ?? 0);
      if (amount === 0) continue;
      const cause = isDisputed ? 'Top-up charged back' : 'Top-up refunded';
      await this.move(lock, `reversal:${session.id}:${entryCount}`, snapshot, session, {
        amount,
        description: amount > 0 ? cause : 'Top-up restored',
        metadata: { reversalOf: session.id },
      });
      hasActed = true;
    }
    return hasActed;
  }

  private async move(
    lock: AccountLock,
    name: string,
    { customer }: Snapshot,
    { metadata }: Stripe.Checkout.Session,
    movement: Omit<Stripe.CustomerCreateBalanceTransactionParams, 'currency'>,
  ): Promise<void> {
    const params = { ...movement, currency: metadata?.currency ?? this.stripe.currencyCode };
    await lock.idempotent(name, (key) =>
      this.stripe.v1.customers.createBalanceTransaction(customer.id, params, key),
    );
  }
}
