import type { Payer } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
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
    internal.answer('payerOf', ({ businessId }) => this.payerOf(businessId));
    internal.answer('approvedGroups', () => this.approvedGroups());
    internal.answer('describeUser', (caller) => users.describe(caller));
  }

  private async payerOf(businessId: string): Promise<Payer> {
    const asked = await this.dealerships.get(businessId);
    const { groupId } = asked;
    const members = groupId
      ? await this.records.find({ groupId }).sort({ createdAt: 1, _id: 1 }).lean()
      : [];
    const [main = asked] = members;
    const owners = (await this.memberships.ownersOf([main._id])).map(({ person }) => person);
    const approved = members.filter(({ verificationStatus }) => verificationStatus === 'approved');
    return {
      businessId: main._id,
      name: main.name,
      email: owners[0]?.email ?? main.crmEmail,
      ownerIds: owners.map(({ _id }) => _id),
      group: groupId ? { id: groupId, approvedIds: approved.map(({ _id }) => _id) } : null,
    };
  }

  private async approvedGroups(): Promise<string[]> {
    const groups = await this.records.aggregate<{ businessId: string }>([
      { $match: { groupId: { $ne: null }, verificationStatus: 'approved' } },
      { $group: { _id: '$groupId', businessId: { $first: '$_id' } } },
    ]);
    return groups.map(({ businessId }) => businessId);
  }
}
