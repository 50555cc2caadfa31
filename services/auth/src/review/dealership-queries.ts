import type { Business } from '@forecourt/contracts';
import {
  anyOf,
  containing,
  findPage,
  omitUndefined,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Dealership, Group } from '../core/dealership.records';
import { Person, isEmailConfirmed } from '../core/login.records';
import { Memberships } from '../dealerships/memberships';
import type { BusinessFilter } from './review.inputs';

/** Bounds the work of a search as wide as one letter. */
const PEOPLE_SEARCHED = 1000;

/** Dealerships as the operator sees them. */
@Injectable()
export class DealershipQueries {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(Group.name) private readonly groups: Model<Group>,
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly memberships: Memberships,
  ) {}

  async list(list: ListQuery<BusinessFilter>): Promise<Page<Business>> {
    const { id, q, verificationStatus, accountType } = list.filter;
    const filter = {
      ...omitUndefined({ _id: anyOf(id), verificationStatus, accountType }),
      ...(q && (await this.matching(q))),
    };
    const page = await findPage(this.dealerships, filter, list);
    return page.map(await this.mapperFor(page.items));
  }

  async describe(dealership: Dealership): Promise<Business> {
    return (await this.mapperFor([dealership]))(dealership);
  }

  /** By the dealership's name, address or license number, or a member's name or address. */
  private async matching(q: string): Promise<QueryFilter<Dealership>> {
    const text = containing(q);
    const people = await this.people
      .find({ $or: [{ email: text }, { fullName: text }] }, '_id')
      .limit(PEOPLE_SEARCHED)
      .lean();
    const theirs = await this.memberships.acrossDealerships.distinct('businessId', {
      personId: { $in: people.map(({ _id }) => _id) },
    });
    return {
      $or: [{ name: text }, { address: text }, { licenceNumber: text }, { _id: { $in: theirs } }],
    };
  }

  private async mapperFor(dealerships: Dealership[]) {
    const owners = await this.memberships.ownersOf(dealerships.map(({ _id }) => _id));
    const groups = await this.groups
      .find({ _id: { $in: dealerships.flatMap(({ groupId }) => groupId ?? []) } })
      .lean();

    return (dealership: Dealership): Business => {
      const owner = owners.find(({ businessId }) => businessId === dealership._id)?.person;
      return {
        id: dealership._id,
        dealershipName: dealership.name,
        dealershipAddress: dealership.address,
        phoneNumber: dealership.phoneNumber,
        crmEmail: dealership.crmEmail,
        contactEmail: dealership.contactEmail,
        licenceNumber: dealership.licenceNumber,
        groupName: groups.find(({ _id }) => _id === dealership.groupId)?.name ?? null,
        email: owner?.email ?? '',
        isEmailConfirmed: owner !== undefined && isEmailConfirmed(owner),
        fullName: owner?.fullName ?? '',
        accountType: dealership.accountType,
        verificationStatus: dealership.verificationStatus,
        reason: dealership.reason,
        isBypass: dealership.isBypass,
        subscriptionStatus: dealership.subscription.status,
        createdAt: dealership.createdAt.toISOString(),
      };
    };
  }
}
