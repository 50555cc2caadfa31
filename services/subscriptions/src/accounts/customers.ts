import type { Payer } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { FULL_PAGES, StripeApi, all } from '../stripe/stripe-api';
import type { BillingAccount } from './account.records';
import type { Turn } from './turns';

/** Each payer's one customer at Stripe. */
@Injectable()
export class Customers {
  constructor(private readonly stripe: StripeApi) {}

  idOf({ customerIds }: BillingAccount): string | undefined {
    return this.stripe.mode === 'off' ? undefined : customerIds?.[this.stripe.mode];
  }

  /** Answers its id, having made it or brought its name and address up to date. */
  async ensure(turn: Turn, { name, email }: Payer): Promise<string> {
    const { copy } = turn.account;
    const known = this.idOf(turn.account);
    if (!known) return this.create(turn, { name, email });
    if (copy && (copy.name !== name || copy.email !== email)) {
      await this.stripe.v1.customers.update(known, { name, email });
    }
    return known;
  }

  /** For a customer that was deleted at Stripe. The next payment makes a new one. */
  async forget(turn: Turn): Promise<void> {
    const { customerIds, keySeries = 0 } = turn.account;
    const kept = Object.entries(customerIds ?? {}).filter(([mode]) => mode !== this.stripe.mode);
    await turn.save({ customerIds: Object.fromEntries(kept), keySeries: keySeries + 1 });
  }

  private async create(turn: Turn, current: { name: string; email: string }): Promise<string> {
    const { customers } = this.stripe.v1;
    const { _id: businessId, customerIds, applicant = current } = turn.account;
    await turn.save({ applicant });

    const namesakes = await all(customers.list({ email: applicant.email, ...FULL_PAGES }));
    const { id } =
      namesakes.find(({ metadata }) => metadata.businessId === businessId) ??
      (await turn.once('customer', (key) =>
        customers.create({ ...applicant, metadata: { businessId } }, key),
      ));
    await turn.save({ customerIds: { ...customerIds, [this.stripe.mode]: id }, dueAt: new Date() });
    return id;
  }
}
