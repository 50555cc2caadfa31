import { NEVER_SUBSCRIBED, SYSTEM_ACTOR } from '@forecourt/contracts';
import {
  AuditTrail,
  EventPublisher,
  InternalServer,
  Transactions,
  notFound,
  storedIn,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

/** One per dealership, under its id. The truth about its subscription; auth holds a copy. */
@Schema(storedIn('accounts'))
export class BillingAccount {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) status!: string;
  @Prop({ type: Number }) version!: number;
}

@Injectable()
export class AccountsService {
  constructor(
    @InjectModel(BillingAccount.name) private readonly accounts: Model<BillingAccount>,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
    private readonly audit: AuditTrail,
    internal: InternalServer,
  ) {
    internal.on('dealership', ({ businessId }) => this.open(businessId));
    internal.answer('setSubscriptionStatus', async ({ businessId, status }) => {
      await this.setStatus(businessId, status);
      return null;
    });
  }

  private async open(businessId: string): Promise<void> {
    const fresh = { status: NEVER_SUBSCRIBED, version: 0 };
    await this.accounts.updateOne({ _id: businessId }, { $setOnInsert: fresh }, { upsert: true });
  }

  private setStatus(businessId: string, status: string): Promise<void> {
    return this.transactions.run(async () => {
      const account = await this.accounts
        .findOneAndUpdate(
          { _id: businessId },
          { $set: { status }, $inc: { version: 1 } },
          { returnDocument: 'after' },
        )
        .lean();
      if (!account) throw notFound('dealership');
      await this.audit.record(SYSTEM_ACTOR, {
        action: 'dealership.subscription_changed',
        record: { id: businessId, label: 'Subscription' },
        businessId,
        detail: `Now ${status}.`,
      });
      await this.events.publish('subscription', { businessId, status, version: account.version });
    });
  }
}
