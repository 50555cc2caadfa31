import {
  fromCents,
  grantAllows,
  grantOf,
  type CurrentUser,
  type CustomerSubscriptions,
  type DealerCaller,
} from '@forecourt/contracts';
import { InternalClient } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { toSubscription } from '../accounts/views';
import { StripeApi } from '../stripe/stripe-api';
import { SyncService, type Refreshed } from '../sync/sync.service';
import { TermsService } from '../terms/terms.service';

/** Reads a dealership's subscription. */
@Injectable()
export class StatusService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly syncs: SyncService,
    private readonly terms: TermsService,
    private readonly internal: InternalClient,
  ) {}

  async read(caller: DealerCaller): Promise<CustomerSubscriptions> {
    const payer = await this.accounts.payerFor(caller);
    return this.describe(await this.syncs.refresh(payer.accountId));
  }

  async describe({ account: { copy }, connection }: Refreshed): Promise<CustomerSubscriptions> {
    return {
      subscriptions: copy?.subscription ? [toSubscription(copy.subscription)] : [],
      paymentMethod: copy?.card ?? null,
      trialDays: copy?.hasSubscribed ? 0 : (await this.terms.get()).trialDays,
      totalPayable: fromCents(copy?.payableCents ?? 0),
      balance: fromCents(copy?.creditCents ?? 0),
      currency: copy?.currency ?? this.stripe.currency,
      connection,
    };
  }

  /** While Stripe is down this answers the last status, so that those who have paid go on working. */
  async syncedUser(caller: DealerCaller): Promise<CurrentUser> {
    const { accountId, group } = await this.accounts.payerOf(caller.businessId);
    // Every page load of every colleague comes here, and only a subscribing owner can just have paid.
    const { status, version } =
      !group && grantAllows(grantOf(caller), 'billing')
        ? (await this.syncs.refreshStatus(accountId)).account
        : await this.accounts.open(accountId);
    const user = await this.internal.call('describeUser', caller);
    if (user.subscriptionMeta.status === status) return user;

    // The outbox will deliver this too, but the response must already show the new status.
    await this.internal.notify('auth', 'subscription', { businessId: accountId, status, version });
    return this.internal.call('describeUser', caller);
  }
}
