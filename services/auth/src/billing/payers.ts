import type { Payer } from '@forecourt/contracts';
import { InternalServer, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { CurrentUsers } from '../dealers/current-users';
import { Dealership } from '../dealerships/dealership.records';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';

/** Tells the subscriptions service who pays for whom. */
@Injectable()
export class Payers {
  constructor(
    @InjectModel(Dealership.name) private readonly records: Model<Dealership>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
    users: CurrentUsers,
    internal: InternalServer,
  ) {
    internal.answer('payerOf', ({ businessId }) => this.ofDealership(businessId));
    internal.answer('payerOfAccount', ({ accountId }) => this.ofAccount(accountId));
    internal.answer('approvedGroups', () => this.approvedGroups());
    internal.answer('describeUser', (caller) => users.describe(caller));
  }

  async ofAccount(accountId: string): Promise<Payer | null> {
    const members = await this.records
      .find({ billingAccountId: accountId })
      .sort({ createdAt: 1, _id: 1 })
      .lean();
    const main =
      members.find(({ verificationStatus }) => verificationStatus !== 'blocked') ?? members[0];
    if (!main) return null;

    const owners = (await this.memberships.ownersOf([main._id])).map(({ person }) => person);
    const approved = members.filter(({ verificationStatus }) => verificationStatus === 'approved');
    const approvedIds = approved.map(({ _id }) => _id);
    return {
      accountId,
      businessId: main._id,
      name: main.name,
      email: owners[0]?.email ?? main.crmEmail,
      ownerIds: owners.map(({ _id }) => _id),
      isApproved: approvedIds.length > 0,
      group: main.groupId ? { id: main.groupId, approvedIds } : null,
    };
  }

  private async ofDealership(businessId: string): Promise<Payer> {
    const payer = await this.ofAccount((await this.dealerships.get(businessId)).billingAccountId);
    if (!payer) throw notFound('dealership');
    return payer;
  }

  private async approvedGroups(): Promise<string[]> {
    const groups = await this.records.aggregate<{ businessId: string }>([
      { $match: { groupId: { $ne: null }, verificationStatus: 'approved' } },
      { $group: { _id: '$groupId', businessId: { $first: '$_id' } } },
    ]);
    return groups.map(({ businessId }) => businessId);
  }
}
