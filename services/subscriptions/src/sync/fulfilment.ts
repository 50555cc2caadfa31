import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { Turn } from '../accounts/turns';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { ignoreRefusal } from '../stripe/stripe-errors';
import { Cards } from './cards';
import type { Reading } from './copies';
import { LooseEnds } from './loose-ends';

/** Does what a completed Checkout leaves to us, judging by Stripe's state and not by its events. */
@Injectable()
export class Fulfilment {
  constructor(
    private readonly stripe: StripeApi,
    private readonly cards: Cards,
    private readonly looseEnds: LooseEnds,
  ) {}

  /** Answers whether it changed anything at Stripe. */
  async fulfil(turn: Turn, reading: Reading): Promise<boolean> {
    // Cards come last, since a new one is tried on whatever is still open.
    const acted = [
      await this.looseEnds.endGroupsSubscription(turn.account, reading),
      await this.looseEnds.voidDeadInvoices(reading),
      await this.creditTopUps(turn, reading),
      await this.saveCards(turn, reading),
    ];
    return acted.includes(true);
  }

  private async creditTopUps(
    turn: Turn,
    { customer, transactions, completedSessions }: Reading,
  ): Promise<boolean> {
    const credited = new Set(transactions.map(({ metadata }) => metadata?.checkoutSession));
    const owed = completedSessions.filter(
      ({ id, metadata, payment_status }) =>
        metadata?.purpose === 'top_up' && payment_status === 'paid' && !credited.has(id),
    );
    for (const { id, metadata } of owed.toReversed()) {
      // As it was asked for, since Stripe may have taken the payment in the card's own currency.
      const credit = {
        amount: -Number(metadata?.cents),
        currency: metadata?.currency ?? this.stripe.currencyCode,
        description: 'Top-up',
        metadata: { checkoutSession: id },
      };
      await turn.once(`top-up:${id}`, (key) =>
        this.stripe.v1.customers.createBalanceTransaction(customer.id, credit, key),
      );
    }
    return owed.length > 0;
  }

  private async saveCards(turn: Turn, reading: Reading): Promise<boolean> {
    const done = turn.account.savedCardsOf ?? [];
    const waiting = reading.completedSessions.filter(
      ({ id, mode }) => mode !== 'payment' && !done.includes(id),
    );
    for (const session of waiting.toReversed()) {
      // A card that has been detached since must not hold up every later reading.
      await this.saveCard(reading, session).catch(ignoreRefusal);
      await turn.save({ savedCardsOf: [...(turn.account.savedCardsOf ?? []), session.id] });
    }
    return waiting.length > 0;
  }

  private async saveCard({ customer }: Reading, session: Stripe.Checkout.Session): Promise<void> {
    const { setupIntents, subscriptions } = this.stripe.v1;
    const [subscription, setup] = [idOf(session.subscription), idOf(session.setup_intent)];
    if (subscription) {
      // Checkout gives the card to the subscription alone, and it is to outlive that.
      const card = idOf((await subscriptions.retrieve(subscription)).default_payment_method);
      if (card) await this.cards.makeDefault(customer.id, card);
    } else if (setup) {
      const card = idOf((await setupIntents.retrieve(setup)).payment_method);
      if (card) await this.cards.switchTo(customer.id, card);
    }
  }
}
