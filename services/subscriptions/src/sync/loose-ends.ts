import { hasEnded, isPaid } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import type { BillingAccount } from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { ignoreRefusal } from '../stripe/stripe-errors';
import { isEnding, type Reading } from './copies';

/** Stops Stripe from collecting money that would buy nothing. Each answers whether it acted. */
@Injectable()
export class LooseEnds {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
  ) {}

  /** A group is invoiced instead, so a subscription from before it was one ends with its period. */
  async endGroupsSubscription(account: BillingAccount, reading: Reading): Promise<boolean> {
    const renewing = reading.subscriptions.filter(
      (subscription) => !hasEnded(subscription.status) && !isEnding(subscription),
    );
    if (!account.hasJoinedGroup || renewing.length === 0) return false;
    if (!(await this.accounts.payerOf(account._id)).group) return false;

    const { subscriptions } = this.stripe.v1;
    for (const { id, status } of renewing) {
      if (isPaid(status)) await subscriptions.update(id, { cancel_at_period_end: true });
      else await subscriptions.cancel(id);
    }
    return true;
  }

  /** The gate was closed for the period that they bill, and paying them would not open it. */
  async voidDeadInvoices({ subscriptions, invoices }: Reading): Promise<boolean> {
    const ended = new Set(
      subscriptions.filter(({ status }) => hasEnded(status)).map(({ id }) => id),
    );
    const dead = invoices.filter(
      ({ status, parent }) =>
        status === 'open' &&
        ended.has(idOf(parent?.subscription_details?.subscription ?? null) ?? ''),
    );
    for (const { id } of dead) {
      // A refusal means that it has just been paid or voided.
      await this.stripe.v1.invoices.voidInvoice(id).catch(ignoreRefusal);
    }
    return dead.length > 0;
  }
}
