import { LIMITS } from '@forecourt/contracts';
import {
  Email,
  InternalServer,
  Password,
  conflict,
  isDuplicateKey,
  newId,
  readInput,
  storedIn,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Passwords, hashPassword, type LoginBody } from '../credentials/passwords';
import { SessionsService } from '../sessions/sessions.service';

/** Runs the marketplace. Made only from the command line. */
@Schema(storedIn('operators'))
export class Operator {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) email!: string;
  @Prop({ type: String }) passwordHash!: string;
  @Prop({ type: Date }) createdAt!: Date;
}

class NewOperator {
  @Email() email!: string;
  @Password({ min: LIMITS.password.minLength }) password!: string;
}

@Injectable()
export class OperatorsService {
  constructor(
    @InjectModel(Operator.name) private readonly operators: Model<Operator>,
    private readonly passwords: Passwords,
    private readonly sessions: SessionsService,
    internal: InternalServer,
  ) {
    internal.answer('createOperator', (input) => this.create(readInput(NewOperator, input)));
  }

  async signIn(body: LoginBody): Promise<{ token: string }> {
    const known = await this.operators.findOne({ email: body.email }).lean();
    const operator = await this.passwords.check('operator', body, known);
    const sid = await this.sessions.open('operator', operator._id);
    return { token: this.sessions.tokenFor({ sid }) };
  }

  private async create({ email, password }: NewOperator): Promise<null> {
    const passwordHash = await hashPassword(password);
    try {
      await this.operators.create({ _id: newId(), email, passwordHash, createdAt: new Date() });
      return null;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      throw conflict('email_taken', 'An operator with this email already exists.');
    }
  }
}
