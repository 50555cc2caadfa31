import { SYSTEM_ACTOR, hasEnded, type Payer } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { unlessRefused } from '../stripe/stripe-errors';
import { Renewals } from './renewals';
import { awaitsApproval, type Snapshot } from './snapshot';

/** Stops Stripe from collecting money that would buy nothing. */
@Injectable()
export class StripeCleanup {
  constructor(
    private readonly stripe: StripeApi,
    private readonly renewals: Renewals,
  ) {}

  /** Returns whether it acted. With no payer the dealership is gone, which counts as not approved. */
  async cleanUp(payer: Payer | null, snapshot: Snapshot): Promise<boolean> {
    const { checkout, invoices } = this.stripe.v1;
    const acted: boolean[] = [];
    // A refusal means that it has just been paid, or has ended by itself.
    for (const { id } of checkoutsToExpire(payer, snapshot))
      acted.push(await unlessRefused(checkout.sessions.expire(id)));
    for (const { id } of invoicesToVoid(snapshot))
      acted.push(await unlessRefused(invoices.voidInvoice(id)));
    for (const subscription of snapshot.subscriptions.filter(({ status }) => !hasEnded(status)))
      acted.push(await this.settleRenewal(payer, snapshot, subscription));
    return acted.includes(true);
  }

  /** A subscription renews only for an approved dealership that is not in a group. */
  private async settleRenewal(
    payer: Payer | null,
    { customer }: Snapshot,
    subscription: Stripe.Subscription,
  ): Promise<boolean> {
    const businessId = payer?.businessId ?? customer.metadata.businessId ?? customer.id;
    const because = (detail: string) => ({ by: SYSTEM_ACTOR, businessId, detail });

    if (payer?.group)
      return this.renewals.stop(subscription, because('A group is invoiced instead.'));
    if (!payer?.isApproved) {
      const cause = because('The dealership is blocked or not approved.');
      return this.renewals.stop(subscription, cause, { untilApproved: true });
    }
    if (awaitsApproval(subscription))
      return this.renewals.resume(subscription, because('The dealership is approved again.'));

    // Paying for the change would buy a plan that stays cancelled.
    const { cancel_at_period_end: isCancelled, pending_update: change } = subscription;
    const staysCancelled = isCancelled && change?.cancel_at_period_end !== false;
    return staysCancelled && this.renewals.dropUnpaidChange(subscription);
  }
}

export function checkoutsToExpire(payer: Payer | null, { sessions }: Snapshot) {
  const isUseless = (purpose?: string) =>
    purpose === 'subscription'
      ? !payer?.isApproved || payer.group !== null
      : purpose === 'top_up' && !payer?.isApproved;
  return sessions.filter(
    ({ status, metadata }) => status === 'open' && isUseless(metadata?.purpose),
  );
}

/** The gate was closed for the period that they bill, and paying them would not open it. */
export function invoicesToVoid({ subscriptions, invoices }: Snapshot) {
  const ended = new Set(subscriptions.filter(({ status }) => hasEnded(status)).map(({ id }) => id));
  return invoices.filter(
    ({ status, parent }) =>
      status === 'open' &&
      ended.has(idOf(parent?.subscription_details?.subscription ?? null) ?? ''),
  );
}
