import type { Business } from '@forecourt/contracts';
import { anyOf, findPage, given, notFound, type ListQuery, type Page } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Person } from '../dealers/person.record';
import { Dealership } from '../dealerships/dealership.records';
import { DealershipsService } from '../dealerships/dealerships.service';
import type { BusinessFilter, ReviewBody } from './review.inputs';

/** The operator's view of dealerships, and their decisions. */
@Injectable()
export class ReviewService {
  constructor(
    @InjectModel(Dealership.name) private readonly records: Model<Dealership>,
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly dealerships: DealershipsService,
  ) {}

  async list(list: ListQuery<BusinessFilter>): Promise<Page<Business>> {
    const { id, verificationStatus } = list.filter;
    const filter = given({ _id: anyOf(id), verificationStatus });
    const page = await findPage(this.records, filter, list);
    const applicants = await this.people
      .find({ _id: { $in: page.items.map(({ registeredBy }) => registeredBy) } })
      .lean();
    const byId = new Map(applicants.map((person) => [person._id, person]));
    return page.map((dealership) => toBusiness(dealership, byId.get(dealership.registeredBy)));
  }

  async get(businessId: string): Promise<Business> {
    const dealership = await this.records.findById(businessId).lean();
    if (!dealership) throw notFound('dealership');
    return toBusiness(dealership, await this.people.findById(dealership.registeredBy).lean());
  }

  async decide(businessId: string, body: ReviewBody): Promise<Business> {
    const { verificationStatus, isBypass } = body;
    const reason = body.reason ?? (verificationStatus ? null : undefined);
    const changes = given({ verificationStatus, reason, isBypass });
    await this.dealerships.change({ _id: businessId }, changes);
    return this.get(businessId);
  }
}

function toBusiness(dealership: Dealership, applicant?: Person | null): Business {
  return {
    id: dealership._id,
    dealershipName: dealership.name,
    dealershipAddress: dealership.address,
    phoneNumber: dealership.phoneNumber,
    crmEmail: dealership.crmEmail,
    contactEmail: dealership.contactEmail,
    licenceNumber: null,
    groupName: null,
    email: applicant?.email ?? '',
    fullName: applicant?.fullName ?? '',
    accountType: dealership.accountType,
    verificationStatus: dealership.verificationStatus,
    reason: dealership.reason,
    isBypass: dealership.isBypass,
    subscriptionStatus: dealership.subscription.status,
    createdAt: dealership.createdAt.toISOString(),
  };
}
