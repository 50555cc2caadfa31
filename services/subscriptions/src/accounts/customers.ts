import type { Payer } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { FULL_PAGES, StripeApi, listAll } from '../stripe/stripe-api';
import type { AccountLock } from './account-locks';
import type { BillingAccount } from './account.records';

/** Each payer's one customer at Stripe. */
@Injectable()
export class Customers {
  constructor(private readonly stripe: StripeApi) {}

  idOf({ customerIds }: BillingAccount): string | undefined {
    return this.stripe.mode === 'off' ? undefined : customerIds?.[this.stripe.mode];
  }

  /** Returns its id, having made it or brought its name and address up to date. */
  async ensure(lock: AccountLock, { name, email }: Payer): Promise<string> {
    const { copy } = lock.account;
    const known = this.idOf(lock.account);
    if (!known) return this.create(lock, { name, email });
    if (copy && (copy.name !== name || copy.email !== email)) {
      await this.stripe.v1.customers.update(known, { name, email });
    }
    return known;
  }

  /** For a customer that was deleted at Stripe. The next payment makes a new one. */
  async forget(lock: AccountLock): Promise<void> {
    const { customerIds, keySeries = 0 } = lock.account;
    const kept = Object.entries(customerIds ?? {}).filter(([mode]) => mode !== this.stripe.mode);
    await lock.save({ customerIds: Object.fromEntries(kept), keySeries: keySeries + 1 });
  }

  private async create(
    lock: AccountLock,
    current: { name: string; email: string },
  ): Promise<string> {
    const { customers } = this.stripe.v1;
    const { _id: businessId, customerIds, applicant = current } = lock.account;
    await lock.save({ applicant });

    const sameEmail = await listAll(customers.list({ email: applicant.email, ...FULL_PAGES }));
    const { id } =
      sameEmail.find(({ metadata }) => metadata.businessId === businessId) ??
      (await lock.idempotent('customer', (key) =>
        customers.create({ ...applicant, metadata: { businessId } }, key),
      ));
    await lock.save({ customerIds: { ...customerIds, [this.stripe.mode]: id }, dueAt: new Date() });
    return id;
  }
}
