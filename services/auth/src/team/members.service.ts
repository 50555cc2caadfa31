import type { AuditAction, DealerCaller, Member, OperatorCaller, Role } from '@forecourt/contracts';
import { AuditTrail, Transactions, actorOf, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Person, emailEvent } from '../core/login.records';
import { PictureRecord } from '../core/picture.record';
import { Memberships } from '../dealerships/memberships';
import { Authenticators } from '../logins/authenticators';
import { AccessChanges } from '../sessions/access-changes';
import { SessionsService } from '../sessions/sessions.service';
import { TwoStepService, twoStepIsOff } from '../two-step/two-step.service';
import { MemberQueries, type MemberWithPerson } from './member-queries';
import { Revocations } from './revocations';

const memberEvent = (action: AuditAction, { _id, person }: MemberWithPerson, detail?: string) =>
  emailEvent(action, { _id, email: person.email }, { detail });

@Injectable()
export class MembersService {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    @InjectModel(PictureRecord.name) private readonly pictures: Model<PictureRecord>,
    private readonly queries: MemberQueries,
    private readonly memberships: Memberships,
    private readonly revocations: Revocations,
    private readonly authenticators: Authenticators,
    private readonly twoStep: TwoStepService,
    private readonly sessions: SessionsService,
    private readonly accessChanges: AccessChanges,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  changeRole(caller: DealerCaller, memberId: string, role: Role): Promise<Member> {
    return this.memberships.asOwner(caller, async () => {
      const member = await this.queries.find(caller, memberId);
      if (member.role !== role) {
        await this.revokeRole(caller, member, role);
        await this.memberships.of(caller).update({ _id: memberId }, { $set: { role } });
        await this.audit.record(
          caller,
          memberEvent('member.role_changed', member, `From ${member.role} to ${role}.`),
        );
      }
      return this.queries.describe(caller, { ...member, role });
    });
  }

  remove(caller: DealerCaller, memberId: string): Promise<void> {
    return this.memberships.asOwner(caller, async () => {
      const member = await this.queries.find(caller, memberId);
      await this.revokeRole(caller, member, null);
      await this.memberships.of(caller).deleteMany({ _id: memberId });
      await this.sessions.barFrom(caller.businessId, [member.personId]);
      await this.audit.record(caller, memberEvent('member.removed', member));
      await this.deleteLoginIfUnused(member.person);
    });
  }

  /** For someone who has lost both their authenticator and their recovery codes. */
  resetTwoStep(caller: OperatorCaller, memberId: string, reason: string): Promise<Member> {
    return this.transactions.run(async () => {
      const member = await this.queries.find(caller, memberId);
      const { person, businessId } = member;
      if (!(await this.authenticators.status(person._id)).enabled) throw twoStepIsOff();
      await this.twoStep.turnOff(
        person,
        `The marketplace's operator turned it off. Their reason: ${reason}`,
      );
      await this.audit.record(
        caller,
        emailEvent('person.two_step_off', person, { businessId, detail: reason }),
      );
      return this.queries.describe(caller, member);
    });
  }

  /** What a member has set up goes with the role that allowed it. */
  private async revokeRole(
    caller: DealerCaller,
    member: MemberWithPerson,
    remainingRole: Role | null,
  ) {
    const { businessId, role, person } = member;
    await this.accessChanges.record({ businessId });
    if (role === 'owner' && (await this.memberships.of(caller).count({ role })) === 1) {
      throw conflict(
        'last_owner',
        'A dealership needs an owner. Make someone else an owner first.',
      );
    }
    if (remainingRole === 'owner') return;
    await this.revocations.revoke(person, {
      businessIds: [businessId],
      remainingRole,
      actor: actorOf(caller),
      reason: remainingRole
        ? `${person.fullName} was given the ${remainingRole} role.`
        : `${person.fullName} has left the team.`,
    });
  }

  /** A login with no dealership could do nothing, and would keep its address from signing up. */
  private async deleteLoginIfUnused({ _id, pictureKey }: Person): Promise<void> {
    // A write in either case, so that of two removals at once the second sees the first.
    await this.people.updateOne({ _id }, { $currentDate: { lastUsedAt: true } });
    if (await this.memberships.acrossDealerships.exists({ personId: _id })) return;
    await this.people.deleteOne({ _id });
    await this.pictures.deleteOne({ _id: pictureKey });
    await this.authenticators.remove(_id);
    await this.sessions.endAllOf(_id);
  }
}
