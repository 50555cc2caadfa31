import { TEXTS, type DealerCaller, type DealerSession } from '@forecourt/contracts';
import { AppError, Transactions, invalid, isDuplicateKey, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Passwords, hashPassword, type LoginBody } from '../credentials/passwords';
import { DealershipsService } from '../dealerships/dealerships.service';
import { SessionsService } from '../sessions/sessions.service';
import { CurrentUsers } from './current-users';
import { Person } from './person.record';
import type { SignUpBody } from './sign-up.body';

const EMAIL_TAKEN = 'An account with this email already exists. Log in instead.';

@Injectable()
export class DealersService {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly dealerships: DealershipsService,
    private readonly users: CurrentUsers,
    private readonly passwords: Passwords,
    private readonly sessions: SessionsService,
    private readonly transactions: Transactions,
  ) {}

  async signUp(body: SignUpBody): Promise<DealerSession> {
    const { email, fullName, password, confirmPassword = password } = body;
    if (confirmPassword !== password) {
      throw invalid({ confirmPassword: TEXTS.validation.passwordsMustMatch });
    }
    const passwordHash = await hashPassword(password);
    const person: Person = { _id: newId(), email, fullName, passwordHash, createdAt: new Date() };

    const dealership = await this.transactions
      .run(async () => {
        await this.people.create(person);
        return this.dealerships.register(person._id, body.accountType, body);
      })
      .catch((error: unknown) => {
        if (!isDuplicateKey(error)) throw error;
        throw new AppError(409, 'email_taken', EMAIL_TAKEN, { email: EMAIL_TAKEN });
      });
    return this.openSession(person._id, dealership._id);
  }

  async logIn(body: LoginBody): Promise<DealerSession> {
    const known = await this.people.findOne({ email: body.email }).lean();
    const person = await this.passwords.check('dealer', body, known);
    const [first] = await this.users.workplaces(person._id);
    if (!first) {
      throw new AppError(
        403,
        'blocked',
        "This account is blocked. Ask the marketplace's operator.",
      );
    }
    return this.openSession(person._id, first.dealership._id);
  }

  /** The same session, acting for one of the person's dealerships. */
  async actFor(
    { sessionId, personId }: Pick<DealerCaller, 'sessionId' | 'personId'>,
    businessId: string,
  ): Promise<DealerSession> {
    const user = await this.users.describe({ personId, businessId });
    return { user, token: this.sessions.tokenFor({ sid: sessionId, bid: businessId }) };
  }

  private async openSession(personId: string, businessId: string): Promise<DealerSession> {
    const sessionId = await this.sessions.open('dealer', personId);
    return this.actFor({ sessionId, personId }, businessId);
  }
}
