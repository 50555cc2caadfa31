import type { Payer } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { AccountLock } from '../accounts/account-locks';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { ignoreRefusal } from '../stripe/stripe-errors';
import { Cards } from './cards';
import { cardOnFile, type Snapshot } from './snapshot';
import { StripeCleanup } from './stripe-cleanup';
import { TopUps } from './top-ups';

/** Does what Stripe leaves to us, judging by its state and not by its events. */
@Injectable()
export class Fulfillment {
  constructor(
    private readonly stripe: StripeApi,
    private readonly cards: Cards,
    private readonly cleanup: StripeCleanup,
    private readonly topUps: TopUps,
  ) {}

  /** Returns whether it changed anything at Stripe, which may leave more to do. */
  async fulfill(lock: AccountLock, payer: Payer | null, snapshot: Snapshot): Promise<boolean> {
    // First and alone, since a new card is tried on whatever is still open afterwards.
    if (await this.cleanup.cleanUp(payer, snapshot)) return true;
    const acted = [
      await this.topUps.credit(lock, snapshot),
      await this.topUps.takeBack(lock, snapshot),
      await this.keepCardThatPaid(lock, snapshot),
      await this.saveCards(lock, snapshot),
    ];
    return acted.includes(true);
  }

  /** An invoice's own page takes another card, but leaves the one that failed on file. */
  private async keepCardThatPaid(lock: AccountLock, snapshot: Snapshot): Promise<boolean> {
    const charge = cardOnFile(snapshot).paidInstead;
    if (!charge?.payment_method || charge.payment_method_details?.type !== 'card') return false;
    if (lock.account.savedCardsOf?.includes(charge.id)) return false;
    // Stripe refuses a card that was not saved, and the owners are then told.
    await this.cards
      .useForAll(lock.account, snapshot.customer.id, charge.payment_method)
      .catch(ignoreRefusal);
    await this.markSaved(lock, charge.id);
    return true;
  }

  private async saveCards(lock: AccountLock, snapshot: Snapshot): Promise<boolean> {
    const done = lock.account.savedCardsOf ?? [];
    const waiting = snapshot.sessions.filter(
      ({ id, mode, status }) => status === 'complete' && mode !== 'payment' && !done.includes(id),
    );
    for (const session of waiting.toReversed()) {
      // A card that has been detached since must not hold up every later sync.
      await this.saveCard(lock, snapshot.customer.id, session).catch(ignoreRefusal);
      await this.markSaved(lock, session.id);
    }
    return waiting.length > 0;
  }

  private async saveCard(lock: AccountLock, customer: string, session: Stripe.Checkout.Session) {
    const { setupIntents, subscriptions } = this.stripe.v1;
    const [subscription, setup] = [idOf(session.subscription), idOf(session.setup_intent)];
    if (subscription) {
      // Checkout gives the card to the subscription alone, and it is to outlive that.
      const card = idOf((await subscriptions.retrieve(subscription)).default_payment_method);
      if (card) await this.cards.makeDefault(customer, card);
    } else if (setup) {
      const card = idOf((await setupIntents.retrieve(setup)).payment_method);
      if (!card) return;
      const due = await this.invoicesToCharge(lock, customer, session);
      await this.cards.switchTo(lock.account, customer, card, due);
    }
  }

  /** No more than the page announced. Noted before paying, so that a crash cannot hide a charge. */
  private async invoicesToCharge(
    lock: AccountLock,
    customer: string,
    { id, metadata }: Stripe.Checkout.Session,
  ) {
    const { cardChange } = lock.account;
    if (cardChange?.sessionId === id) return cardChange.invoices;
    const invoices = await this.cards.dueInvoices(
      customer,
      Number(metadata?.payableCents ?? Infinity),
    );
    await lock.save({ cardChange: { sessionId: id, invoices } });
    return invoices;
  }

  private markSaved(lock: AccountLock, id: string): Promise<void> {
    return lock.save({ savedCardsOf: [...(lock.account.savedCardsOf ?? []), id] });
  }
}
