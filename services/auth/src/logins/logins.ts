import { TEXTS, type DealerCaller, type OperatorCaller } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Transactions,
  inPerson,
  invalid,
  unauthenticated,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Login, Operator, Person, emailEvent } from '../core/login.records';
import { AttemptLimiter } from '../credentials/attempt-limiter';
import { KnownClients, type LoginKind } from '../credentials/known-clients';
import { PasswordChecker } from '../credentials/password-checker';
import { logSignIn } from '../credentials/sign-in-log';
import { SessionsService } from '../sessions/sessions.service';
import { Authenticators } from './authenticators';
import type { LoginBody } from './login.inputs';

export type LoginHolder = DealerCaller | OperatorCaller;

const wrongLogin = () => new AppError(401, 'wrong_login', 'The email or password is wrong.');

export const wrongPassword = (field: string) => invalid({ [field]: 'That password is wrong.' });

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
    private readonly passwords: PasswordChecker,
    private readonly attempts: AttemptLimiter,
    private readonly clients: KnownClients,
    private readonly authenticators: Authenticators,
    private readonly sessions: SessionsService,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {
    this.records = { dealer: people, operator: operators };
  }

  /** Returns the account whose password, and second step if it has one, were given. */
  async authenticate(kind: LoginKind, body: LoginBody): Promise<Login> {
    const login = await this.records[kind].findOne({ email: body.email }).lean();
    if (!(await this.passwords.matches(kind, body, login?.passwordHash)) || !login)
      throw wrongLogin();
    await this.authenticators.checkAtLogin(login._id, body.otp);
    return login;
  }

  /** Call inside a transaction. Returns the session's id. */
  async openSession(kind: LoginKind, login: Login, businessId: string | null): Promise<string> {
    if (!(await this.isUnchanged(kind, login))) throw wrongLogin();
    await this.audit.record(
      inPerson(kind, login._id),
      emailEvent('person.logged_in', login, { businessId }),
    );
    this.transactions.afterCommit(() => this.clients.remember({ kind, email: login.email }));
    return this.sessions.open(kind, login._id);
  }

  async logOut(caller: LoginHolder): Promise<void> {
    const isDelegate = caller.kind === 'dealer' && caller.delegate !== null;
    const login = isDelegate ? null : await this.of(caller);
    await this.transactions.run(async () => {
      await this.sessions.end(caller);
      if (login) await this.audit.record(caller, emailEvent('person.logged_out', login));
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
    const { kind } = caller;
    const { email, passwordHash } = login;
    return logSignIn({ kind, step: 'password again', account: email }, async () => {
      const isRight = await this.passwords.matches(kind, { email, password }, passwordHash);
      if (!isRight) throw wrongPassword(field);
      await this.sessions.markPasswordGiven(caller);
      return login;
    });
  }

  /** Call inside a transaction. Ends every session but the one that is kept. */
  async replacePassword(
    kind: LoginKind,
    { _id, email }: Login,
    passwordHash: string,
    keptSessionId?: string,
  ): Promise<void> {
    await this.records[kind].updateOne({ _id }, { $set: { passwordHash } });
    await this.sessions.endAllOf(_id, keptSessionId);
    await this.authenticators.resetAfterPasswordChange(_id);
    // Whoever knew or guessed at the old password should have no hold on the new one.
    await this.attempts.forget({ kind, email });
  }

  /**
   * Call inside a transaction that relies on a password. Checking one takes a while, and a reset
   * may have come meanwhile. This is a write, so that the two cannot both commit.
   */
  async isUnchanged(kind: LoginKind, { _id, passwordHash }: Login): Promise<boolean> {
    const used = { $currentDate: { lastUsedAt: true } } as const;
    const { matchedCount } = await this.records[kind].updateOne({ _id, passwordHash }, used);
    return matchedCount > 0;
  }
}
