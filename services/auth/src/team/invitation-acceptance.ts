import { TEXTS, type DealerSession, type InvitationPreview } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Text,
  Transactions,
  conflict,
  hashOfSecret,
  inPerson,
  isDuplicateKey,
  readInput,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { InvitationRecord, unexpired } from '../core/invitation.record';
import { Person, newPerson, type Login } from '../core/login.records';
import { hashPassword } from '../credentials/password-checker';
import { logSignIn } from '../credentials/sign-in-log';
import { DealersService } from '../dealers/dealers.service';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import { NewPassword } from '../logins/login.inputs';
import { Logins } from '../logins/logins';
import type { AcceptanceBody } from './team.inputs';

class NewAccount {
  @Text({ example: '', missing: TEXTS.validation.fullNameRequired }) fullName!: string;
  @NewPassword() password!: string;
}

const invalidInvitation = () =>
  new AppError(
    404,
    'not_found',
    'This invitation has been used, withdrawn or has expired. Ask for a new one.',
  );

/**
 * The invited person's side. Joining with an existing account takes both the token and that
 * account's password. A stranger who signed up with the address has only the password, and loses
 * it when the address's owner resets it.
 */
@Injectable()
export class InvitationAcceptance {
  constructor(
    @InjectModel(InvitationRecord.name) private readonly invitations: Model<InvitationRecord>,
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly memberships: Memberships,
    private readonly dealerships: DealershipsService,
    private readonly dealers: DealersService,
    private readonly logins: Logins,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  async preview(token: string): Promise<InvitationPreview> {
    const { invitation, dealershipName, hasAccount } = await this.find(token);
    return {
      email: invitation.email,
      role: invitation.role,
      invitedBy: invitation.inviterName,
      dealershipName,
      hasAccount,
    };
  }

  async accept(body: AcceptanceBody): Promise<DealerSession> {
    const { invitation, hasAccount } = await this.find(body.token);
    return logSignIn({ kind: 'dealer', step: 'invitation', account: invitation.email }, () =>
      hasAccount ? this.joinWithLogin(invitation, body) : this.joinWithNewLogin(invitation, body),
    );
  }

  private async joinWithLogin(invitation: InvitationRecord, body: AcceptanceBody) {
    const login = await this.logins.authenticate('dealer', { ...body, email: invitation.email });
    return this.transactions.run(() => this.join(invitation, login));
  }

  private async joinWithNewLogin(invitation: InvitationRecord, body: AcceptanceBody) {
    const { email } = invitation;
    const { fullName, password } = readInput(NewAccount, body);
    const person = newPerson({ email, fullName }, await hashPassword(password));
    try {
      return await this.transactions.run(async () => {
        await this.people.create(person);
        return this.join(invitation, person);
      });
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      throw conflict(
        'email_taken',
        'This address has just been given an account. Open the link again.',
      );
    }
  }

  private async join({ _id, businessId, email, role }: InvitationRecord, login: Login) {
    if ((await this.invitations.deleteOne({ _id })).deletedCount === 0) throw invalidInvitation();
    await this.people.updateOne({ _id: login._id, email }, { $set: { isEmailProved: true } });

    // A member may have changed their address to this one since. Their role stays.
    if ((await this.memberships.of({ businessId }).count({ personId: login._id })) === 0) {
      const membership = await this.memberships.add(businessId, login._id, role);
      await this.audit.record(inPerson('dealer', login._id), {
        action: 'member.joined',
        record: { id: membership._id, label: email },
        businessId,
        detail: `As ${role}.`,
      });
    }
    return this.dealers.openSession(login, businessId);
  }

  private async find(token: string) {
    const invitation = await this.invitations
      .findOne({ tokenHash: hashOfSecret(token), ...unexpired() })
      .lean();
    const dealership = invitation && (await this.dealerships.get(invitation.businessId));
    if (!dealership || dealership.verificationStatus === 'blocked') throw invalidInvitation();
    const hasAccount = (await this.people.exists({ email: invitation.email })) !== null;
    return { invitation, dealershipName: dealership.name, hasAccount };
  }
}
