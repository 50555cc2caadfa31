import type { Payer } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { Turn } from '../accounts/turns';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { ignoreRefusal } from '../stripe/stripe-errors';
import { Cards } from './cards';
import { cardOnFile, type Reading } from './copies';
import { LooseEnds } from './loose-ends';
import { TopUps } from './top-ups';

/** Does what Stripe leaves to us, judging by its state and not by its events. */
@Injectable()
export class Fulfilment {
  constructor(
    private readonly stripe: StripeApi,
    private readonly cards: Cards,
    private readonly looseEnds: LooseEnds,
    private readonly topUps: TopUps,
  ) {}

  /** Answers whether it changed anything at Stripe, which may leave more to do. */
  async fulfil(turn: Turn, payer: Payer | null, reading: Reading): Promise<boolean> {
    // First and alone, since a new card is tried on whatever is still open afterwards.
    if (await this.looseEnds.tidy(payer, reading)) return true;
    const acted = [
      await this.topUps.credit(turn, reading),
      await this.topUps.takeBack(turn, reading),
      await this.keepCardThatPaid(turn, reading),
      await this.saveCards(turn, reading),
    ];
    return acted.includes(true);
  }

  /** An invoice's own page takes another card, but leaves the one that failed on file. */
  private async keepCardThatPaid(turn: Turn, reading: Reading): Promise<boolean> {
    const charge = cardOnFile(reading).paidInstead;
    if (!charge?.payment_method || charge.payment_method_details?.type !== 'card') return false;
    if (turn.account.savedCardsOf?.includes(charge.id)) return false;
    // Stripe refuses a card that was not saved, and the owners are then told.
    await this.cards
      .useForAll(turn.account, reading.customer.id, charge.payment_method)
      .catch(ignoreRefusal);
    await this.markSaved(turn, charge.id);
    return true;
  }

  private async saveCards(turn: Turn, reading: Reading): Promise<boolean> {
    const done = turn.account.savedCardsOf ?? [];
    const waiting = reading.sessions.filter(
      ({ id, mode, status }) => status === 'complete' && mode !== 'payment' && !done.includes(id),
    );
    for (const session of waiting.toReversed()) {
      // A card that has been detached since must not hold up every later reading.
      await this.saveCard(turn, reading.customer.id, session).catch(ignoreRefusal);
      await this.markSaved(turn, session.id);
    }
    return waiting.length > 0;
  }

  private async saveCard(turn: Turn, customer: string, session: Stripe.Checkout.Session) {
    const { setupIntents, subscriptions } = this.stripe.v1;
    const [subscription, setup] = [idOf(session.subscription), idOf(session.setup_intent)];
    if (subscription) {
      // Checkout gives the card to the subscription alone, and it is to outlive that.
      const card = idOf((await subscriptions.retrieve(subscription)).default_payment_method);
      if (card) await this.cards.makeDefault(customer, card);
    } else if (setup) {
      const card = idOf((await setupIntents.retrieve(setup)).payment_method);
      if (card)
        await this.cards.switchTo(
          turn.account,
          customer,
          card,
          await this.dueWith(turn, customer, session),
        );
    }
  }

  /** No more than the page announced. Noted before paying, so that a crash cannot hide a charge. */
  private async dueWith(turn: Turn, customer: string, { id, metadata }: Stripe.Checkout.Session) {
    const { cardChange } = turn.account;
    if (cardChange?.sessionId === id) return cardChange.invoices;
    const invoices = await this.cards.dueInvoices(
      customer,
      Number(metadata?.payableCents ?? Infinity),
    );
    await turn.save({ cardChange: { sessionId: id, invoices } });
    return invoices;
  }

  private markSaved(turn: Turn, id: string): Promise<void> {
    return turn.save({ savedCardsOf: [...(turn.account.savedCardsOf ?? []), id] });
  }
}
