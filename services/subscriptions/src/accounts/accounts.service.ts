import {
  NEVER_SUBSCRIBED,
  SYSTEM_ACTOR,
  type DealerCaller,
  type Payer,
} from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  EventPublisher,
  InternalClient,
  InternalServer,
  Transactions,
  conflict,
  notFound,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { BillingAccount } from './account.records';

@Injectable()
export class AccountsService {
  constructor(
    @InjectModel(BillingAccount.name) private readonly accounts: Model<BillingAccount>,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
    private readonly audit: AuditTrail,
    private readonly internal: InternalClient,
    server: InternalServer,
  ) {
    server.on('dealership', async ({ businessId, group }) => {
      const { copy } = await this.open(businessId);
      if (!group) return;
      const due = copy?.subscription && { dueAt: new Date() };
      await this.accounts.updateOne(
        { _id: businessId },
        { $set: { hasJoinedGroup: true, ...due } },
      );
    });
    server.answer('setSubscriptionStatus', async ({ businessId, status }) => {
      await this.transactions.run(() => this.setStatus(businessId, status));
      return null;
    });
  }

  /** Makes the account if auth's word of the dealership has not arrived yet. */
  async open(businessId: string): Promise<BillingAccount> {
    const fresh = { $setOnInsert: { status: NEVER_SUBSCRIBED, version: 0 } };
    const options = { upsert: true, returnDocument: 'after' } as const;
    return (
      (await this.accounts.findById(businessId).lean()) ??
      (await this.accounts.findByIdAndUpdate(businessId, fresh, options).lean().orFail())
    );
  }

  payerOf(businessId: string): Promise<Payer> {
    return this.internal.call('payerOf', { businessId });
  }

  /** Owning one dealership of a group grants nothing over what the whole group pays. */
  async payerFor({ businessId, personId }: DealerCaller): Promise<Payer> {
    const payer = await this.payerOf(businessId);
    if (payer.ownerIds.includes(personId)) return payer;
    throw new AppError(
      403,
      'not_the_payer',
      `${payer.name} pays for this dealership, so only its owners can see to billing.`,
    );
  }

  async subscriberFor(caller: DealerCaller): Promise<Payer> {
    const payer = await this.payerFor(caller);
    if (!payer.group) return payer;
    throw conflict('group_account', 'A group is invoiced each month, and needs no subscription.');
  }

  /** Call inside a transaction. Answers the new version. */
  async setStatus(businessId: string, status: string): Promise<number> {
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
    return account.version;
  }
}
