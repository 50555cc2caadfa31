import type { Payer } from '@forecourt/contracts';
import { OnCall, notFound, type CallInput } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership } from '../core/dealership.records';
import { DealershipsService } from './dealerships.service';
import { Memberships } from './memberships';

/** Tells the subscriptions service who pays for whom. */
@Injectable()
export class Payers {
  constructor(
    @InjectModel(Dealership.name) private readonly records: Model<Dealership>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
  ) {}

  @OnCall('payerOfAccount')
  async ofAccount({ accountId }: CallInput<'payerOfAccount'>): Promise<Payer | null> {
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

  @OnCall('payerOf')
  async ofDealership({ businessId }: CallInput<'payerOf'>): Promise<Payer> {
    const { billingAccountId: accountId } = await this.dealerships.get(businessId);
    const payer = await this.ofAccount({ accountId });
    if (!payer) throw notFound('dealership');
    return payer;
  }

  @OnCall('approvedGroups')
  async approvedGroups(): Promise<string[]> {
    const groups = await this.records.aggregate<{ businessId: string }>([
      { $match: { groupId: { $ne: null }, verificationStatus: 'approved' } },
      { $group: { _id: '$groupId', businessId: { $first: '$_id' } } },
    ]);
    return groups.map(({ businessId }) => businessId);
  }
}
