import { storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type Stripe from 'stripe';
import { BillingAccount } from '../accounts/account.records';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { ignoreRefusal } from '../stripe/stripe-errors';

/** Sorts before every routine sync. */
const AT_ONCE = new Date(0);

@Schema(storedIn('stripeEvents'))
export class StripeEvent {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: Date, required: true }) heardAt!: Date;
}

/** An event only says whose state to read again, so its order and repeats cannot matter. */
@Injectable()
export class StripeEvents {
  constructor(
    @InjectModel(StripeEvent.name) private readonly events: Model<StripeEvent>,
    @InjectModel(BillingAccount.name) private readonly accounts: Model<BillingAccount>,
    private readonly stripe: StripeApi,
  ) {}

  async record(events: Stripe.Event[]): Promise<void> {
    const known = new Set(
      await this.events.distinct('_id', { _id: { $in: events.map(({ id }) => id) } }),
    );
    const fresh = events.filter(({ id }) => !known.has(id));
    if (fresh.length === 0) return;

    const customers: string[] = [];
    for (const event of fresh) customers.push(...(await this.customersOf(event)));

    // In this order, so that a crash in between repeats a sync and never loses one.
    await this.accounts.updateMany(
      { [`customerIds.${this.stripe.mode}`]: { $in: customers } },
      { $set: { dueAt: AT_ONCE } },
    );
    const update = { $setOnInsert: { heardAt: new Date() } };
    await this.events.bulkWrite(
      fresh.map(({ id }) => ({ updateOne: { filter: { _id: id }, update, upsert: true } })),
    );
  }

  /** These fields are the same in every version of Stripe's API. */
  private async customersOf({ data }: Stripe.Event): Promise<string[]> {
    const { object, id, customer, charge } = data.object as Partial<
      Record<'object' | 'id' | 'customer' | 'charge', unknown>
    >;
    let found = object === 'customer' ? id : customer;
    // These name only their charge.
    if ((object === 'dispute' || object === 'refund') && typeof charge === 'string') {
      found = await this.stripe.v1.charges
        .retrieve(charge)
        .then((whole) => idOf(whole.customer), ignoreRefusal);
    }
    return typeof found === 'string' ? [found] : [];
  }
}
