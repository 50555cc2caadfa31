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
    const colleagues = await this.memberships.withPeople(page.items);
    const withTwoStep = await this.authenticators.enabledAmong(
      colleagues.map(({ personId }) => personId),
    );
    const members = colleagues.map((colleague) =>
      this.toMember(caller, colleague, withTwoStep.has(colleague.personId)),
    );
    return new Page(members, page.skip, page.total);
  }

  async find(caller: Caller, _id: string): Promise<MemberWithPerson> {
    const found = await (caller.kind === 'dealer'
      ? this.memberships.of(caller).find({ _id })
      : this.memberships.acrossDealerships.find({ _id }).lean());
    const [colleague] = await this.memberships.withPeople(found);
    if (!colleague) throw notFound('member');
    return colleague;
  }

  async describe(caller: Caller, colleague: MemberWithPerson): Promise<Member> {
    return this.toMember(
      caller,
      colleague,
      (await this.authenticators.status(colleague.personId)).enabled,
    );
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
