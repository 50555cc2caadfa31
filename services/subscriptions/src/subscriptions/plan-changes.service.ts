import {
  hasEnded,
  isPaid,
  type DealerCaller,
  type OperatorCaller,
  type Payer,
  type PlanQuote,
} from '@forecourt/contracts';
import { AppError, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { AccountLocks, type AccountLock } from '../accounts/account-locks';
import type { BillingAccount } from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { PlansService } from '../plans/plans.service';
import { StripeApi } from '../stripe/stripe-api';
import { Cards } from '../sync/cards';
import { Renewals } from '../sync/renewals';
import { currentOf, itemOf, latestInvoiceOf } from '../sync/snapshot';
import { StripeReader } from '../sync/stripe-reader';
import { SyncService } from '../sync/sync.service';
import { Quotes, agreedAmounts, assertNoMoreThan, priceChange, quoteOf } from './quotes';
import type { PlanChangeBody } from './subscription.inputs';

type Subscription = Stripe.Subscription;

/** Changes to a running subscription. Each names the state that is wanted, so a repeat does nothing. */
@Injectable()
export class PlanChangesService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly locks: AccountLocks,
    private readonly reader: StripeReader,
    private readonly syncs: SyncService,
    private readonly cards: Cards,
    private readonly plans: PlansService,
    private readonly quotes: Quotes,
    private readonly renewals: Renewals,
  ) {}

  /** It is remembered, so that a change which names no amount is held to it too. */
  async quote(caller: DealerCaller, priceId: string): Promise<PlanQuote> {
    const payer = await this.accounts.subscriberFor(caller);
    return this.withSubscription(payer, async (subscription, lock) => {
      const { waiting } = await this.checkChange(subscription, priceId);
      const quote = waiting
        ? quoteOf(priceId, waiting, null)
        : await this.quotes.preview(subscription, priceId);
      const others = (lock.account.quotes ?? []).filter((other) => other.priceId !== priceId);
      // The current plan costs nothing, which says nothing of coming back to it later.
      if (itemOf(subscription).price.id !== priceId)
        await lock.save({ quotes: [...others, quote] });
      return quote;
    });
  }

  /** Any plan calls off a cancellation, and the current one also a change that is not paid. */
  async choosePlan(caller: DealerCaller, body: PlanChangeBody): Promise<BillingAccount> {
    const payer = await this.accounts.subscriberFor(caller);
    return this.withSubscription(payer, async (subscription, lock) => {
      const isCurrent = itemOf(subscription).price.id === body.priceId;
      if (isCurrent) await this.renewals.dropUnpaidChange(subscription);
      const isChanged = isCurrent || (await this.changePrice(caller, lock, subscription, body));
      if (isChanged)
        await this.renewals.resume(subscription, { by: caller, businessId: caller.businessId });
      await this.syncs.sync(lock);
      if (isChanged) return lock.account;
      throw new AppError(
        402,
        'payment_failed',
        'Your card could not be charged, so your plan is as it was. Pay the open invoice or change your card, and it will change.',
      );
    });
  }

  async cancel(caller: DealerCaller): Promise<BillingAccount> {
    return this.cancelFor(caller, await this.accounts.payerFor(caller));
  }

  cancelFor(by: DealerCaller | OperatorCaller, payer: Payer): Promise<BillingAccount> {
    return this.withSubscription(payer, async (subscription, lock) => {
      await this.renewals.stop(subscription, { by, businessId: payer.businessId });
      await this.syncs.sync(lock);
      return lock.account;
    });
  }

  private withSubscription<Result>(
    payer: Payer,
    work: (subscription: Subscription, lock: AccountLock) => Promise<Result>,
  ): Promise<Result> {
    return this.locks.withLock(payer.accountId, async (lock) => {
      const customer = this.customers.idOf(lock.account);
      const current =
        customer && currentOf(await this.reader.subscriptionsOf(lock.account, customer));
      if (!current || hasEnded(current.status))
        throw conflict('no_subscription', 'There is no subscription. Choosing a plan starts one.');
      return work(current, lock);
    });
  }

  /** Refuses a change that cannot be made now. `waiting` is an earlier attempt's open invoice. */
  private async checkChange(subscription: Subscription, priceId: string) {
    const { status, pending_update } = subscription;
    if (!isPaid(status))
      throw conflict('subscription_unpaid', 'Pay the open invoice before you change your plan.');
    const plan = await this.plans.require(priceId);
    const latest = latestInvoiceOf(subscription);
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

  /** Returns whether it was paid for. Until then the old plan stands. */
  private async changePrice(
    caller: DealerCaller,
    lock: AccountLock,
    subscription: Subscription,
    body: PlanChangeBody,
  ): Promise<boolean> {
    const { priceId } = body;
    const { subscriptions } = this.stripe.v1;
    const { plan, waiting } = await this.checkChange(subscription, priceId);
    const agreed = agreedAmounts(lock.account, plan, body);
    const quote = waiting
      ? quoteOf(priceId, waiting, null)
      : await this.quotes.bindingQuote(subscription, agreed, body);
    assertNoMoreThan(agreed, quote);

    let after: Subscription;
    if (waiting) {
      await this.cards.tryToPay(waiting.id);
      after = await subscriptions.retrieve(subscription.id);
    } else {
      const { id, status, trial_end, cancel_at_period_end } = subscription;
      after = await subscriptions.update(id, {
        ...priceChange(subscription, priceId),
        // Here too, so that it holds when the invoice is paid later, on Stripe's page.
        ...(cancel_at_period_end && { cancel_at_period_end: false }),
        payment_behavior: 'pending_if_incomplete',
        // Stripe refuses either date if the period or the trial has ended since our look.
        proration_date: quote.prorationDate ?? undefined,
        ...(status === 'trialing' && trial_end && { trial_end }),
      });
    }
    if (after.pending_update) return false;
    await lock.save({ quotes: [] });
    const cause = { by: caller, businessId: caller.businessId, detail: `Now ${plan.name}.` };
    await this.renewals.record('billing.plan_changed', cause);
    return true;
  }
}
