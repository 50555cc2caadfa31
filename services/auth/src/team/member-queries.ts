import type { Caller, Member } from '@forecourt/contracts';
import {
  Page,
  ServiceConfig,
  anyOf,
  findPage,
  notFound,
  omitUndefined,
  type ListQuery,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { Membership } from '../core/dealership.records';
import type { Person } from '../core/login.records';
import { pictureUrlOf } from '../core/picture.record';
import { Memberships } from '../dealerships/memberships';
import { Authenticators } from '../logins/authenticators';
import type { OperatorMemberFilter } from './team.inputs';

export type MemberWithPerson = Membership & { person: Person };

/** Reads members: a dealer their own dealership's, an operator anyone's. */
@Injectable()
export class MemberQueries {
  constructor(
    private readonly memberships: Memberships,
    private readonly authenticators: Authenticators,
    private readonly config: ServiceConfig,
  ) {}

  async list(caller: Caller, list: ListQuery<OperatorMemberFilter>): Promise<Page<Member>> {
    const { id, businessId } = list.filter;
    const filter = omitUndefined({ _id: anyOf(id), businessId });
    const page = await (caller.kind === 'dealer'
      ? this.memberships.of(caller).page(filter, list)
      : findPage(this.memberships.acrossDealerships, filter, list));
    const found = await this.memberships.withPeople(page.items);
    const withTwoStep = await this.authenticators.enabledAmong(
      found.map(({ personId }) => personId),
    );
    const members = found.map((member) =>
      this.toMember(caller, member, withTwoStep.has(member.personId)),
    );
    return new Page(members, page.skip, page.total);
  }

  async find(caller: Caller, _id: string): Promise<MemberWithPerson> {
    const found = await (caller.kind === 'dealer'
      ? this.memberships.of(caller).find({ _id })
      : this.memberships.acrossDealerships.find({ _id }).lean());
    const [member] = await this.memberships.withPeople(found);
    if (!member) throw notFound('member');
    return member;
  }

  async describe(caller: Caller, member: MemberWithPerson): Promise<Member> {
    const { enabled } = await this.authenticators.status(member.personId);
    return this.toMember(caller, member, enabled);
  }

  private toMember(
    caller: Caller,
    { person, ...membership }: MemberWithPerson,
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
