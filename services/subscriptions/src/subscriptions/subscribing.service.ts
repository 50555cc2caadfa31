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
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { Turns, type Turn } from '../accounts/turns';
import { formatCents } from '../accounts/views';
import { CheckoutsService } from '../checkout/checkouts.service';
import { CLASSIC } from '../checkout/session-terms';
import { PlansService } from '../plans/plans.service';
import { StripeApi } from '../stripe/stripe-api';
import { Cards } from '../sync/cards';
import { currentOf, hasSubscribed, itemOf } from '../sync/copies';
import { Reader } from '../sync/reader';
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
    private readonly turns: Turns,
    private readonly reader: Reader,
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
    return this.turns.take(payer.accountId, async (turn) => {
      await this.plans.require(priceId);
      const customer = await this.customers.ensure(turn, payer);
      return paymentMethodId
        ? this.directly(turn, customer, priceId, paymentMethodId)
        : { url: await this.throughCheckout(turn, customer, priceId) };
    });
  }

  async changeCard(caller: DealerCaller, { paymentMethodId }: CardBody): Promise<PaymentStep> {
    const payer = await this.accounts.payerFor(caller);
    return this.turns.take(payer.accountId, async (turn) => {
      const customer = await this.customers.ensure(turn, payer);
      // This voids what must not be paid, and hears of any Checkout that would put an older card back.
      await this.syncs.sync(turn);
      if (!paymentMethodId) return { url: await this.pageForCard(turn, customer) };

      const tried = await this.switchCard(turn, customer, paymentMethodId);
      await this.syncs.sync(turn);
      const payments = await this.cards.paymentsOf(turn.account, tried);
      return { status: turn.account.status, payments };
    });
  }

  private pageForCard({ account }: Turn, customer: string): Promise<string> {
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

  /** Answers the invoices that it was tried on. */
  private async switchCard({ account }: Turn, customer: string, paymentMethodId: string) {
    const card = await this.cards.attach(customer, paymentMethodId);
    const due = await this.cards.dueInvoices(customer);
    await this.cards.switchTo(account, customer, card, due);
    return due;
  }

  private async throughCheckout(turn: Turn, customer: string, price: string): Promise<string> {
    const offered = (await this.terms.get()).trialDays;
    const debt = Math.max(0, -(turn.account.copy?.creditCents ?? 0));
    const terms = { price, offeredTrial: String(offered), debtCents: String(debt) };
    // Pages first: one that is paid between the two steps then shows as a subscription.
    const open = await this.checkouts.closeOthers(customer, 'subscription', terms);
    const earlier = await this.reader.subscriptionsOf(turn.account, customer);
    await this.makeWay(turn, earlier);

    const params = {
      line_items: [{ price, quantity: 1 }],
      subscription_data: startAfter(earlier, offered),
    };
    const warning =
      debt > 0
        ? `The first invoice also collects the ${formatCents(debt, this.stripe.currency)} that your wallet owes.`
        : undefined;
    return (
      open ?? this.checkouts.create(customer, { purpose: 'subscription', terms, warning, params })
    );
  }

  private async directly(
    turn: Turn,
    customer: string,
    price: string,
    paymentMethodId: string,
  ): Promise<PaymentStep> {
    await this.checkouts.closeOthers(customer, 'subscription');
    const earlier = await this.reader.subscriptionsOf(turn.account, customer);
    const current = currentOf(earlier);
    const repeated = current && itemOf(current).price.id === price ? current : undefined;

    if (repeated?.status === 'incomplete') {
      await this.switchCard(turn, customer, paymentMethodId);
    } else if (!repeated || !isPaid(repeated.status)) {
      await this.makeWay(turn, earlier);
      const card = await this.cards.attach(customer, paymentMethodId);
      await this.cards.makeDefault(customer, card);
      const params = {
        ...startAfter(earlier, (await this.terms.get()).trialDays),
        customer,
        items: [{ price }],
        default_payment_method: card,
        payment_behavior: 'allow_incomplete',
      };
      await turn.once(`subscription:${earlier.length}`, (key) =>
        this.stripe.v1.subscriptions.create(params, key),
      );
    }
    await this.syncs.sync(turn);
    const { status, copy } = turn.account;
    const unpaid = status === 'incomplete' && copy?.subscription;
    return { status, clientSecret: unpaid ? await this.secretOf(unpaid.id) : null };
  }

  /** Refuses beside a subscription that is running, and ends one that has stalled. */
  private async makeWay(turn: Turn, earlier: Stripe.Subscription[]): Promise<void> {
    const running = earlier.find(({ status }) => !isReplaceable(status));
    if (running) {
      await this.syncs.sync(turn);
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

  private async secretOf(subscription: string): Promise<string | null> {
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
function startAfter(earlier: Stripe.Subscription[], trialDays: number) {
  return {
    ...CLASSIC,
    ...(trialDays > 0 && !hasSubscribed(earlier) && { trial_period_days: trialDays }),
  };
}
