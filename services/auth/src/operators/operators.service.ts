import { LIMITS, SYSTEM_ACTOR } from '@forecourt/contracts';
import {
  AuditTrail,
  Email,
  InternalServer,
  Password,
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
import type { LoginBody } from '../logins/login.inputs';
import { Operator } from '../logins/login.records';
import { Logins, auditRecordOf } from '../logins/logins';
import { SessionsService } from '../sessions/sessions.service';
import { TwoSteps } from '../two-step/two-steps';

class OperatorLogin {
  @Email() email!: string;
  @Password({ min: LIMITS.password.minLength }) password!: string;
}

@Injectable()
export class OperatorsService {
  constructor(
    @InjectModel(Operator.name) private readonly operators: Model<Operator>,
    private readonly logins: Logins,
    private readonly twoSteps: TwoSteps,
    private readonly sessions: SessionsService,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
    internal: InternalServer,
  ) {
    internal.answer('createOperator', (input) => this.create(readInput(OperatorLogin, input)));
    internal.answer('resetOperator', (input) => this.reset(readInput(OperatorLogin, input)));
  }

  async signIn(body: LoginBody): Promise<{ token: string }> {
    const login = await this.logins.authenticate('operator', body);
    const sid = await this.transactions.runInTurn(login._id, () =>
      this.logins.openSession('operator', login, null),
    );
    return { token: this.sessions.tokenFor({ sid }) };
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
      await this.twoSteps.remove(operator._id);
      await this.audit.record(SYSTEM_ACTOR, {
        action: 'operator.reset',
        record: auditRecordOf(operator),
      });
    });
    return null;
  }
}
