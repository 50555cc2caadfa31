import { storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type Stripe from 'stripe';
import { BillingAccount } from '../accounts/account.records';
import { StripeApi } from '../stripe/stripe-api';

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

    // In this order, so that a crash in between repeats a reading and never loses one.
    await this.accounts.updateMany(
      { [`customerIds.${this.stripe.mode}`]: { $in: news.flatMap(customersOf) } },
      { $set: { dueAt: AT_ONCE } },
    );
    const update = { $setOnInsert: { heardAt: new Date() } };
    await this.heard.bulkWrite(
      news.map(({ id }) => ({ updateOne: { filter: { _id: id }, update, upsert: true } })),
    );
  }
}

/** These two fields are the same in every version of Stripe's API. */
function customersOf({ data }: Stripe.Event): string[] {
  const { object, id, customer } = data.object as {
    object?: string;
    id?: string;
    customer?: unknown;
  };
  const found = object === 'customer' ? id : customer;
  return typeof found === 'string' ? [found] : [];
}
