import {
  hasEnded,
  isPaid,
  type AuditAction,
  type DealerCaller,
  type Payer,
  type PlanQuote,
} from '@forecourt/contracts';
import { AppError, AuditTrail, Transactions, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { BillingAccount } from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { Turns, type Turn } from '../accounts/turns';
import { PlansService } from '../plans/plans.service';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { Cards } from '../sync/cards';
import { currentOf, isEnding, itemOf } from '../sync/copies';
import { Reader } from '../sync/reader';
import { SyncService } from '../sync/sync.service';
import { Quotes, priceChange, quoteOf } from './quotes';
import type { PlanChangeBody } from './subscription.inputs';

type Subscription = Stripe.Subscription;

/** Changes to a running subscription. Each names the state that is wanted, so a repeat does nothing. */
@Injectable()
export class ChangesService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly turns: Turns,
    private readonly reader: Reader,
    private readonly syncs: SyncService,
    private readonly cards: Cards,
    private readonly plans: PlansService,
    private readonly quotes: Quotes,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  async quote(caller: DealerCaller, priceId: string): Promise<PlanQuote> {
    return this.withRunning(await this.accounts.subscriberFor(caller), async (subscription) => {
      const { waiting } = await this.examine(subscription, priceId);
      if (!waiting) return this.quotes.preview(subscription, priceId);
      return quoteOf(priceId, waiting, null);
    });
  }

  /** Choosing a plan, even the current one, also calls off a cancellation. */
  async choosePlan(caller: DealerCaller, body: PlanChangeBody): Promise<BillingAccount> {
    return this.withRunning(
      await this.accounts.subscriberFor(caller),
      async (subscription, turn) => {
        const isChanged =
          itemOf(subscription).price.id === body.priceId ||
          (await this.changePrice(caller, subscription, body));
        if (isChanged && isEnding(subscription)) {
          const stay = subscription.cancel_at_period_end
            ? { cancel_at_period_end: false }
            : { cancel_at: '' as const };
          await this.stripe.v1.subscriptions.update(subscription.id, stay);
          await this.record(caller, 'billing.resumed');
        }
        await this.syncs.sync(turn);
        if (isChanged) return turn.account;
        throw new AppError(
          402,
          'payment_failed',
          'Your card could not be charged, so your plan is as it was. Pay the open invoice or change your card, and it will change.',
        );
      },
    );
  }

  async cancel(caller: DealerCaller): Promise<BillingAccount> {
    return this.withRunning(await this.accounts.payerFor(caller), async (subscription, turn) => {
      const { subscriptions } = this.stripe.v1;
      if (!isEnding(subscription)) {
        // One that is not paid for has no period left to use, and Stripe would go on collecting.
        if (isPaid(subscription.status))
          await subscriptions.update(subscription.id, { cancel_at_period_end: true });
        else await subscriptions.cancel(subscription.id);
        await this.record(caller, 'billing.cancelled');
      }
      await this.syncs.sync(turn);
      return turn.account;
    });
  }

  private withRunning<Result>(
    payer: Payer,
    work: (subscription: Subscription, turn: Turn) => Promise<Result>,
  ): Promise<Result> {
    return this.turns.take(payer.businessId, async (turn) => {
      const customer = this.customers.idOf(turn.account);
      const current = customer && currentOf(await this.reader.subscriptionsOf(customer));
      if (!current || hasEnded(current.status))
        throw conflict('no_subscription', 'You have no subscription. Choose a plan to start one.');
      return work(current, turn);
    });
  }

  /** Refuses a change that cannot be made now. `waiting` is an earlier attempt's open invoice. */
  private async examine({ status, latest_invoice, pending_update }: Subscription, priceId: string) {
    if (!isPaid(status))
      throw conflict('subscription_unpaid', 'Pay the open invoice before you change your plan.');
    const latestId = idOf(latest_invoice);
    const [plan, latest] = await Promise.all([
      this.plans.require(priceId),
      latestId ? this.stripe.v1.invoices.retrieve(latestId) : null,
    ]);
    // Stripe charges a renewal an hour late, and would meanwhile credit its time as if paid for.
    const isUnsettled = latest?.status === 'draft' || latest?.status === 'open';
    if (isUnsettled && latest.billing_reason === 'subscription_cycle') {
      throw conflict(
        'renewal_pending',
        'Your renewal is being charged. Change your plan once it is paid, in about an hour.',
      );
    }
    const isRepeat = pending_update?.subscription_items?.[0]?.price.id === priceId;
    return { plan, waiting: isRepeat ? latest : null };
  }

  /** Answers whether it was paid for. Until then the old plan stands. */
  private async changePrice(
    caller: DealerCaller,
    subscription: Subscription,
    body: PlanChangeBody,
  ): Promise<boolean> {
    const { priceId, prorationDate } = body;
    const { subscriptions } = this.stripe.v1;
    const { plan, waiting } = await this.examine(subscription, priceId);

    let after: Subscription;
    if (waiting) {
      await this.cards.tryToPay(waiting.id);
      after = await subscriptions.retrieve(subscription.id);
    } else {
      after = await subscriptions.update(subscription.id, {
        ...priceChange(subscription, priceId),
        // Here too, so that it holds when the invoice is paid later, on Stripe's page.
        ...(subscription.cancel_at_period_end && { cancel_at_period_end: false }),
        payment_behavior: 'pending_if_incomplete',
        proration_date: await this.quotes.honouredDate(subscription, priceId, prorationDate),
      });
    }
    if (after.pending_update) return false;
    await this.record(caller, 'billing.plan_changed', `Now ${plan.name}.`);
    return true;
  }

  private record(caller: DealerCaller, action: AuditAction, detail?: string): Promise<void> {
    const record = { id: caller.businessId, label: 'Subscription' };
    return this.transactions.run(() => this.audit.record(caller, { action, record, detail }));
  }
}
