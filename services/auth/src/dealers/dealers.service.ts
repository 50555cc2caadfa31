import type { DealerCaller, DealerSession } from '@forecourt/contracts';
import { AppError, AuditTrail, Transactions, isDuplicateKey } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { mayTrade } from '../core/dealership.records';
import { Person, newPerson, type Login } from '../core/login.records';
import { hashPassword } from '../credentials/password-checker';
import { logSignIn } from '../credentials/sign-in-log';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import type { LoginBody } from '../logins/login.inputs';
import { Logins, assertPasswordConfirmed } from '../logins/logins';
import { SessionsService } from '../sessions/sessions.service';
import { CurrentUsers } from './current-users';
import { EmailConfirmations } from './email-confirmations';
import type { SignUpBody } from './sign-up.body';

const EMAIL_TAKEN = 'An account with this email already exists. Log in instead.';

const emailTaken = () => new AppError(409, 'email_taken', EMAIL_TAKEN, { email: EMAIL_TAKEN });

const blocked = () =>
  new AppError(403, 'blocked', "This account is blocked. Ask the marketplace's operator.");

const noDealership = () =>
  new AppError(
    403,
    'no_dealership',
    'This login has no dealership yet. Open your invitation, or sign up with this email and password.',
  );

@Injectable()
export class DealersService {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
    private readonly users: CurrentUsers,
    private readonly logins: Logins,
    private readonly confirmations: EmailConfirmations,
    private readonly sessions: SessionsService,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  signUp(body: SignUpBody): Promise<DealerSession> {
    assertPasswordConfirmed(body);
    return logSignIn({ kind: 'dealer', step: 'sign-up', account: body.email }, async () => {
      const known = await this.people.findOne({ email: body.email }).lean();
      return known ? this.signUpAgain(known, body) : this.signUpNew(body);
    });
  }

  /** Lands at the person's oldest dealership that may trade, or else at their oldest. */
  logIn(body: LoginBody): Promise<DealerSession> {
    return logSignIn({ kind: 'dealer', account: body.email }, async () => {
      const login = await this.logins.authenticate('dealer', body);
      return this.transactions.runSerialized(login._id, async () => {
        const workplaces = await this.memberships.workplacesOf(login._id);
        const first = workplaces.find(({ dealership }) => mayTrade(dealership)) ?? workplaces[0];
        if (first) return this.openSession(login, first.dealership._id);
        throw (await this.hasMembership(login)) ? blocked() : noDealership();
      });
    });
  }

  /** Opens a session for someone who has given their password. Call inside a transaction. */
  async openSession(login: Login, businessId: string): Promise<DealerSession> {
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

  private async signUpNew(body: SignUpBody): Promise<DealerSession> {
    const person = newPerson(body, await hashPassword(body.password));
    try {
      return await this.transactions.run(async () => {
        await this.people.create(person);
        await this.confirmations.send(person);
        return this.register(person, body);
      });
    } catch (error) {
      throw isDuplicateKey(error) ? emailTaken() : error;
    }
  }

  /** For someone who has taken their address back from a stranger, and so has only a login. */
  private async signUpAgain(person: Person, body: SignUpBody): Promise<DealerSession> {
    if (await this.hasMembership(person)) throw emailTaken();
    const login = await this.logins.authenticate('dealer', body);
    return this.transactions.run(async () => {
      await this.people.updateOne({ _id: login._id }, { $set: { fullName: body.fullName } });
      if (await this.hasMembership(login)) throw emailTaken();
      return this.register(login, body);
    });
  }

  private async register(login: Login, body: SignUpBody): Promise<DealerSession> {
    const dealership = await this.dealerships.register(login._id, body.accountType, body);
    return this.openSession(login, dealership._id);
  }

  private async hasMembership({ _id: personId }: Login): Promise<boolean> {
    return (await this.memberships.acrossDealerships.exists({ personId })) !== null;
  }
}
