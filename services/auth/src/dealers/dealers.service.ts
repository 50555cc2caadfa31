import { closedGate, type DealerCaller, type DealerSession } from '@forecourt/contracts';
import { AppError, AuditTrail, Transactions, isDuplicateKey } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { hashPassword } from '../credentials/passwords';
import { standingOf } from '../dealerships/dealership.records';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import type { LoginBody } from '../logins/login.inputs';
import { Person, newPerson, type Login } from '../logins/login.records';
import { Logins, assertPasswordConfirmed } from '../logins/logins';
import { SessionsService } from '../sessions/sessions.service';
import { CurrentUsers } from './current-users';
import type { SignUpBody } from './sign-up.body';

const EMAIL_TAKEN = 'An account with this email already exists. Log in instead.';

@Injectable()
export class DealersService {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
    private readonly users: CurrentUsers,
    private readonly logins: Logins,
    private readonly sessions: SessionsService,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  async signUp(body: SignUpBody): Promise<DealerSession> {
    assertPasswordConfirmed(body);
    const person = newPerson(body, await hashPassword(body.password));
    try {
      return await this.transactions.run(async () => {
        await this.people.create(person);
        const dealership = await this.dealerships.register(person._id, body.accountType, body);
        return this.enter(person, dealership._id);
      });
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      throw new AppError(409, 'email_taken', EMAIL_TAKEN, { email: EMAIL_TAKEN });
    }
  }

  /** Lands at the person's oldest dealership that may trade, or else at their oldest. */
  async logIn(body: LoginBody): Promise<DealerSession> {
    const login = await this.logins.authenticate('dealer', body);
    return this.transactions.runInTurn(login._id, async () => {
      const workplaces = await this.memberships.workplacesOf(login._id);
      const first =
        workplaces.find(({ dealership }) => !closedGate(standingOf(dealership))) ?? workplaces[0];
      if (!first)
        throw new AppError(
          403,
          'blocked',
          "This account is blocked. Ask the marketplace's operator.",
        );
      return this.enter(login, first.dealership._id);
    });
  }

  /** Opens a session for someone who has given their password. Call inside a transaction. */
  async enter(login: Login, businessId: string): Promise<DealerSession> {
    const sessionId = await this.logins.openSession('dealer', login, businessId);
    return this.users.sessionOf({ sessionId, personId: login._id, businessId, delegate: null });
  }

  /** The same session, acting for another of the person's dealerships. */
  async switchTo(caller: DealerCaller, businessId: string): Promise<DealerSession> {
    const switched = await this.users.sessionOf({ ...caller, businessId });
    if (businessId === caller.businessId) return switched;
    const record = { id: caller.personId, label: switched.user.email };
    await this.transactions.run(async () => {
      await this.sessions.readmit(caller, businessId);
      await this.audit.record(caller, { action: 'person.switched_in', record, businessId });
    });
    return switched;
  }
}
