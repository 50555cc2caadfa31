import { isPaid, type Actor, type AuditAction, type Caller } from '@forecourt/contracts';
import { AuditTrail, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { unlessRefused } from '../stripe/stripe-errors';
import { AWAITS_APPROVAL, awaitsApproval, isEnding, latestInvoiceOf } from './snapshot';

type Subscription = Stripe.Subscription;

/** For the audit log. */
export interface Cause {
  by: Caller | Actor;
  businessId: string;
  detail?: string;
}

/** Stops and resumes a subscription's renewal, whoever asks. Each step returns whether it acted. */
@Injectable()
export class Renewals {
  constructor(
    private readonly stripe: StripeApi,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  /** With `untilApproved`, an approval within the period undoes it. */
  async stop(
    subscription: Subscription,
    cause: Cause,
    { untilApproved = false } = {},
  ): Promise<boolean> {
    const { subscriptions } = this.stripe.v1;
    const hasDropped = await this.dropUnpaidChange(subscription);
    // A renewal's invoice is a draft for its first hour, while the status still says paid.
    if (!isPaid(subscription.status) || latestInvoiceOf(subscription)?.status === 'draft') {
      // It has no paid period left to use, and Stripe would go on collecting.
      await subscriptions.cancel(subscription.id);
    } else if (!isEnding(subscription) || (awaitsApproval(subscription) && !untilApproved)) {
      await subscriptions.update(subscription.id, {
        cancel_at_period_end: true,
        metadata: { [AWAITS_APPROVAL]: untilApproved ? 'true' : '' },
      });
    } else {
      return hasDropped;
    }
    await this.record('billing.cancelled', cause);
    return true;
  }

  async resume(subscription: Subscription, cause: Cause): Promise<boolean> {
    if (!isEnding(subscription)) return false;
    await this.stripe.v1.subscriptions.update(subscription.id, {
      ...(subscription.cancel_at_period_end ? { cancel_at_period_end: false } : { cancel_at: '' }),
      metadata: { [AWAITS_APPROVAL]: '' },
    });
    await this.record('billing.resumed', cause);
    return true;
  }

  /** Voiding its invoice is what calls a change of plan off. A refusal means that it is settled. */
  async dropUnpaidChange({ pending_update, latest_invoice }: Subscription): Promise<boolean> {
    const invoice = pending_update && idOf(latest_invoice);
    return invoice !== null && unlessRefused(this.stripe.v1.invoices.voidInvoice(invoice));
  }

  record(action: AuditAction, { by, businessId, detail }: Cause): Promise<void> {
    const record = { id: businessId, label: 'Subscription' };
    return this.transactions.run(() =>
      this.audit.record(by, { action, record, businessId, detail }),
    );
  }
}
