import { LIMITS, MINUTE_MS, type VerifiedReset } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Transactions,
  fromNow,
  hashOfSecret,
  inPerson,
  invalid,
  storedIn,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Person, emailEvent } from '../core/login.records';
import { newBearerSecret } from '../credentials/bearer-secrets';
import { KnownClients } from '../credentials/known-clients';
import { MailedCodes, WRONG_CODE, type CodeFlow } from '../credentials/mailed-codes';
import { hashPassword } from '../credentials/password-checker';
import { logSignIn } from '../credentials/sign-in-log';
import { Memberships } from '../dealerships/memberships';
import { Logins, assertPasswordConfirmed } from '../logins/logins';
import { PasswordChanges } from './password-changes.service';
import type { NewPasswordBody } from './password-reset.inputs';
import { UnprovedLogins } from './unproved-logins';

/** Made for an unknown address too, so that no later step tells the two apart. */
@Schema(storedIn('passwordResets'))
export class PasswordReset {
  /** The hash of its token. */
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) email!: string;
  @Prop({ type: Boolean, required: true }) isVerified!: boolean;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

const flowOf = ({ _id, email }: PasswordReset): CodeFlow => ({
  purpose: 'password reset',
  id: `reset:${_id}`,
  email,
});

const nextExpiry = () => fromNow(LIMITS.code.minutes * MINUTE_MS);

const notVerified = () =>
  new AppError(
    403,
    'reset_not_verified',
    'This reset has no verified code, or has expired. Get a new code.',
  );

const disownedNotice = (dealershipName: string) =>
  `${dealershipName} was signed up with this address without proof, and is no longer on your login. If it is yours after all, ask the marketplace's operator to give it back.`;

/** The specification's three calls carry no proof, so a token ties them together. */
@Injectable()
export class PasswordResets {
  constructor(
    @InjectModel(PasswordReset.name) private readonly resets: Model<PasswordReset>,
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly memberships: Memberships,
    private readonly codes: MailedCodes,
    private readonly logins: Logins,
    private readonly changes: PasswordChanges,
    private readonly unproved: UnprovedLogins,
    private readonly clients: KnownClients,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  /** Returns the token. */
  async begin(email: string): Promise<string> {
    const { secret, hash } = newBearerSecret();
    const reset: PasswordReset = { _id: hash, email, isVerified: false, expiresAt: nextExpiry() };
    const hasAccount = (await this.people.exists({ email })) !== null;
    await this.codes.send(flowOf(reset), { hasAccount });
    await this.resets.create(reset);
    return secret;
  }

  async verify(token: string, code: string): Promise<VerifiedReset> {
    const refusal = invalid({ otp: WRONG_CODE });
    const reset = await this.resets.findById(hashOfSecret(token)).lean();
    if (!reset) throw refusal;
    const { _id, email } = reset;
    return logSignIn({ kind: 'dealer', step: 'password reset', account: email }, () =>
      this.codes.redeem(flowOf(reset), { code, refusal }, async () => {
        const person = await this.people.findOne({ email }).lean();
        if (!person) throw refusal;
        await this.resets.updateOne(
          { _id },
          { $set: { isVerified: true, expiresAt: nextExpiry() } },
        );
        return this.unproved.ownershipQuestion(person);
      }),
    );
  }

  async finish(token: string, body: NewPasswordBody): Promise<void> {
    assertPasswordConfirmed(body);
    const { email } = body;
    const verified = {
      _id: hashOfSecret(token),
      email,
      isVerified: true,
      expiresAt: { $gt: new Date() },
    };
    if (!(await this.resets.exists(verified))) throw notVerified();
    const passwordHash = await hashPassword(body.password);

    await this.transactions.run(async () => {
      const { deletedCount } = await this.resets.deleteOne(verified);
      const person = await this.people
        .findOneAndUpdate({ email }, { $set: { isEmailProved: true } })
        .lean();
      if (deletedCount === 0 || !person) throw notVerified();
      await this.resets.deleteMany({ email });
      const question = await this.unproved.ownershipQuestion(person);
      const keeps = body.keepDealerships ?? question.keepDealerships;
      const disowned = keeps ? [] : question.unprovedDealerships;
      await this.logins.replacePassword('dealer', person, passwordHash);
      await this.changes.revokeForDealer(person, disowned.map(disownedNotice));

      for (const businessId of await this.memberships.businessIdsOf(person._id)) {
        await this.audit.record(
          inPerson('dealer', person._id),
          emailEvent('person.password_reset', person, { businessId }),
        );
      }
      if (disowned.length > 0) await this.unproved.disown(person);
    });
    await this.clients.remember({ kind: 'dealer', email }, { kind: 'mailbox', email });
  }
}
