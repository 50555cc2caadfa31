import { EventPublisher, Transactions, log } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AccountLocks } from '../accounts/account-locks';
import type { BillingAccount } from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { FULL_PAGES, StripeApi } from '../stripe/stripe-api';

/** A restored database lacks the customers that were made after its backup. Stripe has them. */
@Injectable()
export class CustomerRecovery {
  constructor(
    private readonly accounts: AccountsService,
    private readonly stripe: StripeApi,
    private readonly customers: Customers,
    private readonly locks: AccountLocks,
    private readonly events: EventPublisher,
    private readonly transactions: Transactions,
  ) {}

  async recover(): Promise<void> {
    for (const [businessId, ids] of await this.customersByDealership()) {
      const account =
        (await this.accounts.payerOfAccount(businessId)) && (await this.accounts.open(businessId));
      if (!account) {
        log.warn(
          { businessId, customerIds: ids },
          'Stripe has a customer for a dealership that is not here. See that it is not charged',
        );
        await this.notifyOperators(businessId, ids);
      } else if (!ids.includes(this.customers.idOf(account) ?? '')) {
        await this.adopt(account, ids[0]);
      }
    }
  }

  /** Nothing is cancelled unasked, since it may belong to another marketplace on the same account. */
  private notifyOperators(businessId: string, customerIds: string[]): Promise<void> {
    return this.transactions.run(() =>
      this.events.publish('operatorNotice', {
        id: `lost-customer:${businessId}`,
        subject: 'Stripe may be charging a dealership that is not here',
        text: `Stripe's customer ${customerIds.join(', ')} belongs to a dealership that this marketplace does not have, as happens after a restore. Cancel its subscription in Stripe's dashboard.`,
        path: '/ops/billing',
      }),
    );
  }

  private async customersByDealership() {
    const newestFirst = new Map<string, string[]>();
    for await (const { id, metadata } of this.stripe.v1.customers.list(FULL_PAGES)) {
      const { businessId } = metadata;
      if (businessId) newestFirst.set(businessId, [...(newestFirst.get(businessId) ?? []), id]);
    }
    return newestFirst;
  }

  private adopt(asRead: BillingAccount, id: string | undefined): Promise<void> {
    return this.locks.withLock(asRead._id, async (lock) => {
      const current = this.customers.idOf(lock.account);
      // Its owner has begun to pay in the meantime.
      if (current && current !== this.customers.idOf(asRead)) return;
      const customerIds = { ...lock.account.customerIds, [this.stripe.mode]: id };
      await lock.save({ customerIds, dueAt: new Date() });
    });
  }
}
