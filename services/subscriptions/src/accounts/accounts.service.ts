import {
  NEVER_SUBSCRIBED,
  SYSTEM_ACTOR,
  type DealerCaller,
  type Events,
  type Payer,
} from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  EventPublisher,
  InternalClient,
  OnCall,
  OnEvent,
  Transactions,
  conflict,
  type CallInput,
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
  ) {}

  /** A block, an approval or a change of group may call for something at Stripe. */
  @OnEvent('dealership')
  async scheduleSync({ businessId }: Events['dealership']): Promise<void> {
    await this.accounts.updateMany(
      { $or: [{ _id: businessId }, { payerId: businessId }], customerIds: { $exists: true } },
      { $set: { dueAt: new Date() } },
    );
  }

  @OnCall('setSubscriptionStatus')
  async setDemoStatus({ businessId, status }: CallInput<'setSubscriptionStatus'>): Promise<null> {
    const { _id } = await this.open((await this.payerOf(businessId)).accountId);
    await this.transactions.run(() => this.setStatus(_id, businessId, status));
    return null;
  }

  /** Makes the account at its first use. */
  async open(accountId: string): Promise<BillingAccount> {
    const fresh = { $setOnInsert: { status: NEVER_SUBSCRIBED, version: 0 } };
    const options = { upsert: true, returnDocument: 'after' } as const;
    return (
      (await this.accounts.findById(accountId).lean()) ??
      (await this.accounts.findByIdAndUpdate(accountId, fresh, options).lean().orFail())
    );
  }

  payerOf(businessId: string): Promise<Payer> {
    return this.internal.call('payerOf', { businessId });
  }

  payerOfAccount(accountId: string): Promise<Payer | null> {
    return this.internal.call('payerOfAccount', { accountId });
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
    if (payer.group)
      throw conflict('group_account', 'A group is invoiced each month, and needs no subscription.');
    assertApproved(payer);
    return payer;
  }

  /** Call inside a transaction. Returns the new version. */
  async setStatus(accountId: string, businessId: string, status: string): Promise<number> {
    const account = await this.accounts
      .findOneAndUpdate(
        { _id: accountId },
        { $set: { status }, $inc: { version: 1 } },
        { returnDocument: 'after' },
      )
      .lean()
      .orFail();
    await this.audit.record(SYSTEM_ACTOR, {
      action: 'dealership.subscription_changed',
      record: { id: businessId, label: 'Subscription' },
      businessId,
      detail: `Now ${status}.`,
    });
    const { version } = account;
    await this.events.publish('subscription', { businessId: accountId, status, version });
    return version;
  }
}

/** A dealership that may never be approved must not be charged. */
export function assertApproved({ isApproved }: Payer): void {
  if (isApproved) return;
  throw new AppError(
    403,
    'approval_required',
    'This dealership is not approved, so it cannot pay for anything yet.',
  );
}
