import { storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type Stripe from 'stripe';
import { BillingAccount } from '../accounts/account.records';
import { StripeApi, idOf } from '../stripe/stripe-api';
import { ignoreRefusal } from '../stripe/stripe-errors';

/** Sorts before every routine reading. */
const AT_ONCE = new Date(0);

@Schema(storedIn('stripeEvents'))
export class HeardEvent {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: Date }) heardAt!: Date;
}

/** An event only says whose state to read again, so its order and repeats cannot matter. */
@Injectable()
export class EventLog {
  constructor(
    @InjectModel(HeardEvent.name) private readonly heard: Model<HeardEvent>,
    @InjectModel(BillingAccount.name) private readonly accounts: Model<BillingAccount>,
    private readonly stripe: StripeApi,
  ) {}

  async hear(events: Stripe.Event[]): Promise<void> {
    const known = new Set(
      await this.heard.distinct('_id', { _id: { $in: events.map(({ id }) => id) } }),
    );
    const news = events.filter(({ id }) => !known.has(id));
    if (news.length === 0) return;

    const customers: string[] = [];
    for (const event of news) customers.push(...(await this.customersOf(event)));

    // In this order, so that a crash in between repeats a reading and never loses one.
    await this.accounts.updateMany(
      { [`customerIds.${this.stripe.mode}`]: { $in: customers } },
      { $set: { dueAt: AT_ONCE } },
    );
    const update = { $setOnInsert: { heardAt: new Date() } };
    await this.heard.bulkWrite(
      news.map(({ id }) => ({ updateOne: { filter: { _id: id }, update, upsert: true } })),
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
