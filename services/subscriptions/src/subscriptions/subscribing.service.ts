import {
  hasEnded,
  isPaid,
  isReplaceable,
  type DealerCaller,
  type PaymentStep,
} from '@forecourt/contracts';
import { conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { AccountLocks, type AccountLock } from '../accounts/account-locks';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { formatCents } from '../accounts/views';
import { CheckoutsService } from '../checkout/checkouts.service';
import { CLASSIC } from '../checkout/session-terms';
import { PlansService } from '../plans/plans.service';
import { StripeApi } from '../stripe/stripe-api';
import { Cards } from '../sync/cards';
import { currentOf, hasSubscribed, itemOf } from '../sync/snapshot';
import { StripeReader } from '../sync/stripe-reader';
import { SyncService } from '../sync/sync.service';
import { TermsService } from '../terms/terms.service';
import type { CardBody, SubscribeBody } from './subscription.inputs';

/** Starts subscriptions and takes cards. Each attempt first asks Stripe what earlier ones left. */
@Injectable()
export class SubscribingService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly locks: AccountLocks,
    private readonly reader: StripeReader,
    private readonly syncs: SyncService,
    private readonly cards: Cards,
    private readonly checkouts: CheckoutsService,
    private readonly plans: PlansService,
    private readonly terms: TermsService,
  ) {}

  async subscribe(
    caller: DealerCaller,
    { priceId, paymentMethodId }: SubscribeBody,
  ): Promise<PaymentStep> {
    const payer = await this.accounts.subscriberFor(caller);
    return this.locks.withLock(payer.accountId, async (lock) => {
      await this.plans.require(priceId);
      const customer = await this.customers.ensure(lock, payer);
      return paymentMethodId
        ? this.withPaymentMethod(lock, customer, priceId, paymentMethodId)
        : { url: await this.withCheckout(lock, customer, priceId) };
    });
  }

  async changeCard(caller: DealerCaller, { paymentMethodId }: CardBody): Promise<PaymentStep> {
    const payer = await this.accounts.payerFor(caller);
    return this.locks.withLock(payer.accountId, async (lock) => {
      const customer = await this.customers.ensure(lock, payer);
      // This voids what must not be paid, and applies any finished Checkout before the new card.
      await this.syncs.sync(lock);
      if (!paymentMethodId) return { url: await this.cardCheckoutUrl(lock, customer) };

      const tried = await this.switchCard(lock, customer, paymentMethodId);
      await this.syncs.sync(lock);
      const payments = await this.cards.paymentsOf(lock.account, tried);
      return { status: lock.account.status, payments };
    });
  }

  private cardCheckoutUrl({ account }: AccountLock, customer: string): Promise<string> {
    const { currencyCode: currency } = this.stripe;
    const cents = account.copy?.payableCents ?? 0;
    return this.checkouts.urlFor(customer, {
      purpose: 'card',
      terms: { payableCents: String(cents) },
      ...(cents > 0 && {
        warning: `This card will be charged ${formatCents(cents, currency)} at once, for what is open.`,
      }),
      params: { currency },
    });
  }

  /** Returns the invoices that it was tried on. */
  private async switchCard({ account }: AccountLock, customer: string, paymentMethodId: string) {
    const card = await this.cards.attach(customer, paymentMethodId);
    const due = await this.cards.dueInvoices(customer);
    await this.cards.switchTo(account, customer, card, due);
    return due;
  }

  private async withCheckout(lock: AccountLock, customer: string, price: string): Promise<string> {
    const offered = (await this.terms.get()).trialDays;
    const debt = Math.max(0, -(lock.account.copy?.creditCents ?? 0));
    const terms = { price, offeredTrial: String(offered), debtCents: String(debt) };
    // Pages first: one that is paid between the two steps then shows as a subscription.
    const open = await this.checkouts.closeOthers(customer, 'subscription', terms);
    const earlier = await this.reader.subscriptionsOf(lock.account, customer);
    await this.cancelStalled(lock, earlier);

    const params = {
      line_items: [{ price, quantity: 1 }],
      subscription_data: startParams(earlier, offered),
    };
    const warning =
      debt > 0
        ? `The first invoice also collects the ${formatCents(debt, this.stripe.currency)} that your wallet owes.`
        : undefined;
    return (
      open ?? this.checkouts.create(customer, { purpose: 'subscription', terms, warning, params })
    );
  }

  private async withPaymentMethod(
    lock: AccountLock,
    customer: string,
    price: string,
    paymentMethodId: string,
  ): Promise<PaymentStep> {
    await this.checkouts.closeOthers(customer, 'subscription');
    const earlier = await this.reader.subscriptionsOf(lock.account, customer);
    const current = currentOf(earlier);
    const repeated = current && itemOf(current).price.id === price ? current : undefined;

    if (repeated?.status === 'incomplete') {
      await this.switchCard(lock, customer, paymentMethodId);
    } else if (!repeated || !isPaid(repeated.status)) {
      await this.cancelStalled(lock, earlier);
      const card = await this.cards.attach(customer, paymentMethodId);
      await this.cards.makeDefault(customer, card);
      const params = {
        ...startParams(earlier, (await this.terms.get()).trialDays),
        customer,
        items: [{ price }],
        default_payment_method: card,
        payment_behavior: 'allow_incomplete',
      };
      await lock.idempotent(`subscription:${earlier.length}`, (key) =>
        this.stripe.v1.subscriptions.create(params, key),
      );
    }
    await this.syncs.sync(lock);
    const { status, copy } = lock.account;
    const unpaid = status === 'incomplete' && copy?.subscription;
    return { status, clientSecret: unpaid ? await this.clientSecretOf(unpaid.id) : null };
  }

  /** Cancels stalled subscriptions to make room for a new one, and refuses if one is running. */
  private async cancelStalled(lock: AccountLock, earlier: Stripe.Subscription[]): Promise<void> {
    const running = earlier.find(({ status }) => !isReplaceable(status));
    if (running) {
      await this.syncs.sync(lock);
      throw conflict(
        'already_subscribed',
        isPaid(running.status)
          ? 'You have a subscription already. Change its plan instead.'
          : 'You have a subscription already. Pay its open invoice, or change your card.',
      );
    }
    for (const { id, status } of earlier)
      if (!hasEnded(status)) await this.stripe.v1.subscriptions.cancel(id);
  }

  private async clientSecretOf(subscription: string): Promise<string | null> {
    const expand = ['latest_invoice.confirmation_secret'];
    const { latest_invoice: invoice } = await this.stripe.v1.subscriptions.retrieve(subscription, {
      expand,
    });
    return typeof invoice === 'string'
      ? null
      : (invoice?.confirmation_secret?.client_secret ?? null);
  }
}

/** The trial is for a dealership's first subscription only. */
function startParams(earlier: Stripe.Subscription[], trialDays: number) {
  return {
    ...CLASSIC,
    ...(trialDays > 0 && !hasSubscribed(earlier) && { trial_period_days: trialDays }),
  };
}
