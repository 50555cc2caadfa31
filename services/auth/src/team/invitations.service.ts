import {
  DAY_MS,
  INVITATION_PAGE,
  LIMITS,
  type Actor,
  type DealerCaller,
  type Invitation,
} from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  DealershipCollection,
  Mailer,
  RateLimiter,
  ServiceConfig,
  Transactions,
  actorOf,
  anyOf,
  newId,
  notFound,
  omitUndefined,
  type DealershipKey,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { InvitationRecord, toInvitation, unexpired } from '../core/invitation.record';
import { Person, emailEvent } from '../core/login.records';
import { newBearerSecret } from '../credentials/bearer-secrets';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import type { KeyRevocation } from '../keys/key-revoker';
import type { InvitationBody } from './team.inputs';

const { days, perDealershipPerDay } = LIMITS.invitation;
const ALREADY_MEMBER = 'That person is on the team already.';

/** The owner's side of an invitation. */
@Injectable()
export class InvitationsService {
  private readonly invitations: DealershipCollection<InvitationRecord>;

  constructor(
    @InjectModel(InvitationRecord.name) model: Model<InvitationRecord>,
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly memberships: Memberships,
    private readonly dealerships: DealershipsService,
    private readonly limiter: RateLimiter,
    private readonly mailer: Mailer,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
    private readonly config: ServiceConfig,
  ) {
    this.invitations = new DealershipCollection(model);
  }

  async list(caller: DealerCaller, list: ListQuery<IdFilter>): Promise<Page<Invitation>> {
    const filter = { ...omitUndefined({ _id: anyOf(list.filter.id) }), ...unexpired() };
    return (await this.invitations.of(caller).page(filter, list)).map(toInvitation);
  }

  /** Inviting an address again replaces its invitation, and the earlier link stops working. */
  async invite(caller: DealerCaller, { email, role }: InvitationBody): Promise<Invitation> {
    await this.limiter.consume(
      `invitations:${caller.businessId}`,
      { max: perDealershipPerDay, windowMs: DAY_MS },
      `A dealership sends ${perDealershipPerDay} invitations a day. Try again tomorrow.`,
    );
    const { secret, hash } = newBearerSecret();

    return this.memberships.asOwner(caller, async (inviter) => {
      await this.assertNoMember(caller, email);
      const createdAt = new Date();
      await this.invitations.of(caller).deleteMany({ email });
      const invitation = await this.invitations.of(caller).insert({
        _id: newId(),
        email,
        role,
        tokenHash: hash,
        inviterId: inviter._id,
        inviterName: inviter.fullName,
        expiresAt: new Date(createdAt.getTime() + days * DAY_MS),
        createdAt,
      });
      await this.mail(invitation, secret);
      await this.audit.record(
        caller,
        emailEvent('invitation.sent', invitation, { detail: `As ${role}.` }),
      );
      return toInvitation(invitation);
    });
  }

  withdraw(caller: DealerCaller, invitationId: string): Promise<void> {
    return this.transactions.run(async () => {
      const withdrawn = await this.withdrawAll(actorOf(caller), caller, { _id: invitationId });
      if (withdrawn.length === 0) throw notFound('invitation');
    });
  }

  /** Call inside a transaction. Returns the addresses that they had gone to. */
  withdrawSentBy(revocation: KeyRevocation): Promise<string[]> {
    const { actor, personId: inviterId, reason } = revocation;
    return this.withdrawAll(actor, revocation, { inviterId, ...unexpired() }, reason);
  }

  private async withdrawAll(
    actor: Actor,
    { businessId }: DealershipKey,
    filter: QueryFilter<InvitationRecord>,
    detail?: string,
  ): Promise<string[]> {
    const invitations = this.invitations.of({ businessId });
    const withdrawn = await invitations.find(filter);
    await invitations.deleteMany(filter);
    for (const invitation of withdrawn) {
      await this.audit.record(
        actor,
        emailEvent('invitation.withdrawn', invitation, { businessId, detail }),
      );
    }
    return withdrawn.map(({ email }) => email);
  }

  private async assertNoMember(caller: DealerCaller, email: string): Promise<void> {
    const person = await this.people.exists({ email });
    if (person && (await this.memberships.of(caller).count({ personId: person._id })) > 0) {
      throw new AppError(409, 'already_member', ALREADY_MEMBER, { email: ALREADY_MEMBER });
    }
  }

  private async mail({ businessId, email, role, inviterName }: InvitationRecord, token: string) {
    const { name } = await this.dealerships.get(businessId);
    await this.mailer.send({
      to: email,
      subject: `Join ${name} on Forecourt`,
      paragraphs: [
        `${inviterName} has invited you to join ${name} on Forecourt, in the ${role} role.`,
        `The link works once, for ${days} days. Do not pass it on.`,
      ],
      // After #, so that the token reaches no server's or proxy's log.
      link: {
        label: 'Accept the invitation',
        url: this.config.absoluteUrl(`${INVITATION_PAGE}#${token}`),
      },
    });
  }
}
