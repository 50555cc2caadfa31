import type { Caller, Member } from '@forecourt/contracts';
import {
  Page,
  ServiceConfig,
  anyOf,
  findPage,
  omitUndefined,
  notFound,
  type ListQuery,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { Membership } from '../dealerships/dealership.records';
import { Memberships } from '../dealerships/memberships';
import type { Person } from '../logins/login.records';
import { pictureUrlOf } from '../profile/picture.record';
import { TwoSteps } from '../two-step/two-steps';
import type { OperatorMemberFilter } from './team.inputs';

export type Colleague = Membership & { person: Person };

/** Reads members: a dealer their own dealership's, an operator anyone's. */
@Injectable()
export class Roster {
  constructor(
    private readonly memberships: Memberships,
    private readonly twoSteps: TwoSteps,
    private readonly config: ServiceConfig,
  ) {}

  async list(caller: Caller, list: ListQuery<OperatorMemberFilter>): Promise<Page<Member>> {
    const { id, businessId } = list.filter;
    const filter = omitUndefined({ _id: anyOf(id), businessId });
    const page = await (caller.kind === 'dealer'
      ? this.memberships.of(caller).page(filter, list)
      : findPage(this.memberships.acrossDealerships, filter, list));
    const colleagues = await this.memberships.withPeople(page.items);
    const withTwoStep = await this.twoSteps.enabledAmong(
      colleagues.map(({ personId }) => personId),
    );
    const members = colleagues.map((colleague) =>
      this.toMember(caller, colleague, withTwoStep.has(colleague.personId)),
    );
    return new Page(members, page.skip, page.total);
  }

  async find(caller: Caller, _id: string): Promise<Colleague> {
    const found = await (caller.kind === 'dealer'
      ? this.memberships.of(caller).find({ _id })
      : this.memberships.acrossDealerships.find({ _id }).lean());
    const [colleague] = await this.memberships.withPeople(found);
    if (!colleague) throw notFound('member');
    return colleague;
  }

  async describe(caller: Caller, colleague: Colleague): Promise<Member> {
    return this.toMember(
      caller,
      colleague,
      (await this.twoSteps.status(colleague.personId)).enabled,
    );
  }

  private toMember(
    caller: Caller,
    { person, ...membership }: Colleague,
    hasTwoStep: boolean,
  ): Member {
    return {
      id: membership._id,
      businessId: membership.businessId,
      fullName: person.fullName,
      email: person.email,
      role: membership.role,
      profilePictureUrl: pictureUrlOf(person, this.config),
      hasTwoStep,
      isSelf: caller.kind === 'dealer' && caller.personId === person._id,
      createdAt: membership.createdAt.toISOString(),
    };
  }
}
