import {
  closedGate,
  grantAllows,
  type DealershipTeam,
  type InternalCalls,
} from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership, shareGroup, standingOf } from './dealership.records';
import { Memberships } from './memberships';

type DealershipsOf = InternalCalls['dealershipsOf'];

/** Tells other services who works where. */
@Injectable()
export class Directory {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    private readonly memberships: Memberships,
    internal: InternalServer,
  ) {
    internal.answer('dealershipsOf', (question) => this.dealershipsOf(question));
    internal.answer('teamOf', (question) => this.teamOf(question));
  }

  async teamOf(question: InternalCalls['teamOf']['input']): Promise<DealershipTeam | null> {
    const dealership = await this.dealerships.findById(question.businessId).lean();
    if (!dealership || dealership.verificationStatus === 'blocked') return null;
    const memberships = await this.memberships.of(question).find({}, { sort: { createdAt: 1 } });
    const people = await this.memberships.withPeople(
      memberships.filter(({ role }) => grantAllows(role, question.permission)),
    );
    const { name, address, phoneNumber, crmEmail, contactEmail } = dealership;
    const members = people.map(({ personId, role, person: { fullName, email } }) => ({
      personId,
      fullName,
      email,
      role,
    }));
    return { name, address, phoneNumber, crmEmail, contactEmail, members };
  }

  private async dealershipsOf(question: DealershipsOf['input']): Promise<DealershipsOf['output']> {
    const workplaces = await this.memberships.workplacesOf(question.personId);
    const here = workplaces.find(({ dealership }) => dealership._id === question.businessId);
    if (!here) return [];
    return workplaces
      .filter(
        ({ dealership }) =>
          dealership === here.dealership || shareGroup(dealership, here.dealership),
      )
      .filter(
        ({ dealership, role }) =>
          grantAllows(role, question.permission) && !closedGate(standingOf(dealership)),
      )
      .map(({ dealership }) => ({ businessId: dealership._id, dealershipName: dealership.name }));
  }
}
