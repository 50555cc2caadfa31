import { LIMITS, TEXTS, type DealerCaller, type OperatorCaller } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Mailer,
  Transactions,
  invalid,
  tooManyTries,
  unauthenticated,
  inPerson,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Passwords, hashPassword, type LoginKind } from '../credentials/passwords';
import { Tallies } from '../credentials/tallies';
import { SessionsService } from '../sessions/sessions.service';
import { TwoSteps } from '../two-step/two-steps';
import type { LoginBody, PasswordChangeBody } from './login.inputs';
import { Login, Operator, Person } from './login.records';

export type LoginHolder = DealerCaller | OperatorCaller;

const wrongLogin = () => new AppError(401, 'wrong_login', 'The email or password is wrong.');

const wrongPassword = (field: string) => invalid({ [field]: 'That password is wrong.' });

export const auditRecordOf = ({ _id, email }: Login) => ({ id: _id, label: email });

export function assertPasswordConfirmed(body: { password: string; confirmPassword?: string }) {
  const { password, confirmPassword = password } = body;
  if (confirmPassword !== password)
    throw invalid({ confirmPassword: TEXTS.validation.passwordsMustMatch });
}

/** Checks and changes the passwords of people and of operators. */
@Injectable()
export class Logins {
  private readonly records: Record<LoginKind, Model<Login>>;

  constructor(
    @InjectModel(Person.name) people: Model<Login>,
    @InjectModel(Operator.name) operators: Model<Login>,
    private readonly passwords: Passwords,
    private readonly tallies: Tallies,
    private readonly twoSteps: TwoSteps,
    private readonly sessions: SessionsService,
    private readonly mailer: Mailer,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {
    this.records = { dealer: people, operator: operators };
  }

  /** Answers the account whose password, and second step if it has one, were given. */
  async authenticate(kind: LoginKind, body: LoginBody): Promise<Login> {
    const login = await this.records[kind].findOne({ email: body.email }).lean();
    if (!(await this.passwords.matches(kind, body, login?.passwordHash)) || !login)
      throw wrongLogin();
    await this.twoSteps.checkAtLogin(login._id, body.otp);
    return login;
  }

  /** Call inside a transaction. Answers the session's id. */
  async openSession(kind: LoginKind, login: Login, businessId: string | null): Promise<string> {
    if (!(await this.isUnchanged(kind, login))) throw wrongLogin();
    await this.audit.record(inPerson(kind, login._id), {
      action: 'person.logged_in',
      record: auditRecordOf(login),
      businessId,
    });
    return this.sessions.open(kind, login._id);
  }

  async logOut(caller: LoginHolder): Promise<void> {
    const isDelegate = caller.kind === 'dealer' && caller.delegate !== null;
    const login = isDelegate ? null : await this.of(caller);
    await this.transactions.run(async () => {
      await this.sessions.end(caller);
      if (login)
        await this.audit.record(caller, {
          action: 'person.logged_out',
          record: auditRecordOf(login),
        });
    });
  }

  async of(caller: LoginHolder): Promise<Login> {
    const id = caller.kind === 'dealer' ? caller.personId : caller.operatorId;
    const login = await this.records[caller.kind].findById(id).lean();
    if (!login) throw unauthenticated();
    return login;
  }

  /** Asks for the password again. A wrong one is no 401, because the session is still good. */
  async confirm(caller: LoginHolder, password: string, field = 'password'): Promise<Login> {
    const login = await this.of(caller);
    if (
      await this.passwords.matches(
        caller.kind,
        { email: login.email, password },
        login.passwordHash,
      )
    )
      return login;
    throw wrongPassword(field);
  }

  async changePassword(caller: LoginHolder, body: PasswordChangeBody): Promise<void> {
    const login = await this.confirm(caller, body.currentPassword, 'currentPassword');
    // Each change is mailed, to an address that may never have been proved.
    const { changesPerHour } = LIMITS.password;
    if ((await this.tallies.add(`password-changes:${login._id}`, 60)) > changesPerHour) {
      throw tooManyTries(
        `A password can be changed ${changesPerHour} times an hour. Try again later.`,
      );
    }
    const passwordHash = await hashPassword(body.password);
    await this.transactions.run(async () => {
      if (!(await this.isUnchanged(caller.kind, login))) throw wrongPassword('currentPassword');
      await this.replacePassword(caller.kind, login, passwordHash, caller.sessionId);
      await this.audit.record(caller, {
        action: 'person.password_changed',
        record: auditRecordOf(login),
      });
    });
  }

  /** Call inside a transaction. Ends every session but the one that is kept. */
  async replacePassword(
    kind: LoginKind,
    { _id, email }: Login,
    passwordHash: string,
    keptSessionId?: string,
  ) {
    await this.records[kind].updateOne({ _id }, { $set: { passwordHash } });
    await this.sessions.endAllOf(_id, keptSessionId);
    await this.twoSteps.abandonSetUp(_id);
    await this.passwords.forgetFailures(kind, email);
    await this.mailer.send({
      to: email,
      subject: 'Your Forecourt password was changed',
      paragraphs: [
        'The password of your Forecourt login was changed, and your other sessions were ended.',
        "If this was not you, reset it now, and look over your dealership's team and delegate keys.",
      ],
    });
  }

  /**
   * Call inside a transaction that relies on a password. Checking one takes a while, and a reset
   * may have come meanwhile. This is a write, so that the two cannot both commit.
   */
  private async isUnchanged(kind: LoginKind, { _id, passwordHash }: Login): Promise<boolean> {
    const used = { $currentDate: { lastUsedAt: true } } as const;
    const { matchedCount } = await this.records[kind].updateOne({ _id, passwordHash }, used);
    return matchedCount > 0;
  }
}
