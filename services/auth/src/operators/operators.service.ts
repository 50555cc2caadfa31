import { SYSTEM_ACTOR, type OperatorSession } from '@forecourt/contracts';
import {
  AuditTrail,
  CallerSource,
  Email,
  InternalServer,
  Transactions,
  conflict,
  isDuplicateKey,
  newId,
  notFound,
  readInput,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { hashPassword } from '../credentials/passwords';
import { logSignIn } from '../credentials/sign-in-log';
import { KeysService } from '../delegates/keys.service';
import { NewPassword, type LoginBody } from '../logins/login.inputs';
import { Operator } from '../logins/login.records';
import { Logins, auditRecordOf } from '../logins/logins';
import { PasswordChanges } from '../password-changes/password-changes.service';
import { SessionsService } from '../sessions/sessions.service';
import { TwoSteps } from '../two-step/two-steps';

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
    private readonly keys: KeysService,
    private readonly callers: CallerSource,
    private readonly twoSteps: TwoSteps,
    private readonly sessions: SessionsService,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
    internal: InternalServer,
  ) {
    internal.answer('createOperator', (input) => this.create(readInput(OperatorLogin, input)));
    internal.answer('resetOperator', (input) => this.reset(readInput(OperatorLogin, input)));
    internal.answer('removeOperator', (input) => this.remove(readInput(OperatorAddress, input)));
  }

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

  private async create({ email, password }: OperatorLogin): Promise<null> {
    const operator = {
      _id: newId(),
      email,
      passwordHash: await hashPassword(password),
      createdAt: new Date(),
    };
    try {
      await this.transactions.run(async () => {
        await this.operators.create(operator);
        await this.audit.record(SYSTEM_ACTOR, {
          action: 'operator.created',
          record: auditRecordOf(operator),
        });
      });
      return null;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      throw conflict('email_taken', 'An operator with this email already exists.');
    }
  }

  /** For an operator who is locked out: a new password, and no second step. */
  private async reset({ email, password }: OperatorLogin): Promise<null> {
    const passwordHash = await hashPassword(password);
    await this.transactions.run(async () => {
      const operator = await this.operators.findOne({ email }).lean();
      if (!operator) throw notFound('operator');
      await this.logins.replacePassword('operator', operator, passwordHash);
      await this.passwordChanges.revokeForOperator(operator, SYSTEM_ACTOR);
      await this.twoSteps.remove(operator._id);
      await this.audit.record(SYSTEM_ACTOR, {
        action: 'operator.reset',
        record: auditRecordOf(operator),
      });
    });
    return null;
  }

  /** The audit log keeps their name on what they did. */
  private async remove({ email }: OperatorAddress): Promise<null> {
    await this.transactions.run(async () => {
      const operator = await this.operators.findOneAndDelete({ email }).lean();
      if (!operator) throw notFound('operator');
      const { _id } = operator;
      await this.sessions.endAllOf(_id);
      await this.keys.revokeSupportKeys(_id, SYSTEM_ACTOR, 'Its issuer is no longer an operator.');
      await this.twoSteps.remove(_id);
      await this.audit.record(SYSTEM_ACTOR, {
        action: 'operator.removed',
        record: auditRecordOf(operator),
      });
    });
    return null;
  }
}
