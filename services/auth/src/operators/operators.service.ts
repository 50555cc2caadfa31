import { SYSTEM_ACTOR, type OperatorSession } from '@forecourt/contracts';
import {
  AuditTrail,
  CallerSource,
  Email,
  OnCall,
  Transactions,
  conflict,
  isDuplicateKey,
  newId,
  notFound,
  readInput,
  type CallInput,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Operator, emailEvent } from '../core/login.records';
import { hashPassword } from '../credentials/password-checker';
import { logSignIn } from '../credentials/sign-in-log';
import { DelegateKeysService } from '../keys/delegate-keys.service';
import { Authenticators } from '../logins/authenticators';
import { NewPassword, type LoginBody } from '../logins/login.inputs';
import { Logins } from '../logins/logins';
import { PasswordChanges } from '../passwords/password-changes.service';
import { SessionsService } from '../sessions/sessions.service';

class OperatorAddress {
  @Email() email!: string;
}

class OperatorLogin extends OperatorAddress {
  @NewPassword() password!: string;
}

@Injectable()
export class OperatorsService {
  constructor(
    @InjectModel(Operator.name) private readonly operators: Model<Operator>,
    private readonly logins: Logins,
    private readonly passwordChanges: PasswordChanges,
    private readonly keys: DelegateKeysService,
    private readonly callers: CallerSource,
    private readonly authenticators: Authenticators,
    private readonly sessions: SessionsService,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  signIn(body: LoginBody): Promise<OperatorSession> {
    return logSignIn({ kind: 'operator', account: body.email }, async () => {
      const login = await this.logins.authenticate('operator', body);
      const sid = await this.transactions.runSerialized(login._id, () =>
        this.logins.openSession('operator', login, null),
      );
      const caller = await this.callers.resolve({ sid });
      const needsTwoStep = caller?.kind === 'operator' && caller.needsTwoStep;
      return { token: this.sessions.tokenFor({ sid }), needsTwoStep };
    });
  }

  @OnCall('createOperator')
  async create(input: CallInput<'createOperator'>): Promise<null> {
    const { email, password } = readInput(OperatorLogin, input);
    const operator = {
      _id: newId(),
      email,
      passwordHash: await hashPassword(password),
      createdAt: new Date(),
    };
    try {
      await this.transactions.run(async () => {
        await this.operators.create(operator);
        await this.audit.record(SYSTEM_ACTOR, emailEvent('operator.created', operator));
      });
      return null;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      throw conflict('email_taken', 'An operator with this email already exists.');
    }
  }

  /** For an operator who is locked out: a new password, and no second step. */
  @OnCall('resetOperator')
  async reset(input: CallInput<'resetOperator'>): Promise<null> {
    const { email, password } = readInput(OperatorLogin, input);
    const passwordHash = await hashPassword(password);
    await this.transactions.run(async () => {
      const operator = await this.operators.findOne({ email }).lean();
      if (!operator) throw notFound('operator');
      await this.logins.replacePassword('operator', operator, passwordHash);
      await this.passwordChanges.revokeForOperator(operator, SYSTEM_ACTOR);
      await this.authenticators.remove(operator._id);
      await this.audit.record(SYSTEM_ACTOR, emailEvent('operator.reset', operator));
    });
    return null;
  }

  /** The audit log keeps their name on what they did. */
  @OnCall('removeOperator')
  async remove(input: CallInput<'removeOperator'>): Promise<null> {
    const { email } = readInput(OperatorAddress, input);
    await this.transactions.run(async () => {
      const operator = await this.operators.findOneAndDelete({ email }).lean();
      if (!operator) throw notFound('operator');
      const { _id } = operator;
      await this.sessions.endAllOf(_id);
      await this.keys.revokeSupportKeys(_id, SYSTEM_ACTOR, 'Its issuer is no longer an operator.');
      await this.authenticators.remove(_id);
      await this.audit.record(SYSTEM_ACTOR, emailEvent('operator.removed', operator));
    });
    return null;
  }
}
