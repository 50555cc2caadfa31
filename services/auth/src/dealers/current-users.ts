import {
  NO_PROFILE_PICTURE,
  permissionsOf,
  type CurrentUser,
  type Role,
} from '@forecourt/contracts';
import { notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership, Membership } from '../dealerships/dealership.records';
import { Person } from './person.record';

interface Workplace {
  dealership: Dealership;
  role: Role;
}

/** Puts a person, a dealership and a membership together as the specification's `user`. */
@Injectable()
export class CurrentUsers {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    @InjectModel(Membership.name) private readonly memberships: Model<Membership>,
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
  ) {}

  /** Where a person may act, oldest first. A blocked dealership is not among them. */
  async workplaces(personId: string): Promise<Workplace[]> {
    const memberships = await this.memberships.find({ personId }).lean();
    const roles = new Map(memberships.map(({ businessId, role }) => [businessId, role]));
    const dealerships = await this.dealerships
      .find({ _id: { $in: [...roles.keys()] }, verificationStatus: { $ne: 'blocked' } })
      .sort({ createdAt: 1 })
      .lean();
    return dealerships.flatMap((dealership) => {
      const role = roles.get(dealership._id);
      return role ? [{ dealership, role }] : [];
    });
  }

  async describe(at: { personId: string; businessId: string }): Promise<CurrentUser> {
    const person = await this.people.findById(at.personId).lean().orFail();
    const workplaces = await this.workplaces(at.personId);
    const active = workplaces.find(({ dealership }) => dealership._id === at.businessId);
    if (!active) throw notFound('dealership');

    const { dealership, role } = active;
    return {
      _id: dealership._id,
      businessId: dealership._id,
      email: person.email,
      fullName: person.fullName,
      role,
      permissions: permissionsOf(role),
      delegate: null,
      licenceNumber: null,
      location: null,
      profilePicture: NO_PROFILE_PICTURE,
      accountType: dealership.accountType,
      dealershipName: dealership.name,
      dealershipAddress: dealership.address,
      phoneNumber: dealership.phoneNumber,
      crmEmail: dealership.crmEmail,
      contactEmail: dealership.contactEmail,
      businesses: workplaces
        .filter((workplace) => workplace !== active)
        .map(({ role, dealership: other }) => ({
          _id: other._id,
          dealershipName: other.name,
          role,
          verificationStatus: other.verificationStatus,
          inSameGroup: other.groupId !== null && other.groupId === dealership.groupId,
        })),
      isSyncOn: dealership.feed.isSyncOn,
      syncId: dealership.feed.maskedUrl,
      isBypass: dealership.isBypass,
      verificationStatus: dealership.verificationStatus,
      verificationReason: dealership.reason,
      subscriptionMeta: { status: dealership.subscription.status },
    };
  }
}
