import type { DealerCaller, Role } from '@forecourt/contracts';
import { DealershipCollection, Transactions, forbidden, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership, Membership } from '../core/dealership.records';
import { Person } from '../core/login.records';
import { SessionsService } from '../sessions/sessions.service';

export interface Workplace {
  dealership: Dealership;
  role: Role;
}

/** Who works where. */
@Injectable()
export class Memberships extends DealershipCollection<Membership> {
  constructor(
    @InjectModel(Membership.name) model: Model<Membership>,
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly sessions: SessionsService,
    private readonly transactions: Transactions,
  ) {
    super(model);
  }

  add(businessId: string, personId: string, role: Role): Promise<Membership> {
    return this.of({ businessId }).insert({ _id: newId(), personId, role, createdAt: new Date() });
  }

  /** Where a person may act, oldest first. A blocked dealership is not among them. */
  async workplacesOf(personId: string): Promise<Workplace[]> {
    const memberships = await this.acrossDealerships.find({ personId }).lean();
    const roles = new Map(memberships.map(({ businessId, role }) => [businessId, role]));
    const dealerships = await this.dealerships
      .find({ _id: { $in: [...roles.keys()] }, verificationStatus: { $ne: 'blocked' } })
      .sort({ createdAt: 1 })
      .lean();
    return dealerships.flatMap((dealership) => {
      const role = roles.get(dealership._id);
      return role ? [{ dealership, role }] : [];
    });
  }

  /** Blocked dealerships included. */
  businessIdsOf(personId: string): Promise<string[]> {
    return this.acrossDealerships.distinct('businessId', { personId });
  }

  /** The owners of these dealerships, longest-standing first. */
  async ownersOf(businessIds: string[]): Promise<{ businessId: string; person: Person }[]> {
    const memberships = await this.acrossDealerships
      .find({ businessId: { $in: businessIds }, role: 'owner' })
      .sort({ createdAt: 1 })
      .lean();
    return this.withPeople(memberships);
  }

  async withPeople(memberships: Membership[]): Promise<(Membership & { person: Person })[]> {
    const people = await this.people
      .find({ _id: { $in: memberships.map(({ personId }) => personId) } })
      .lean();
    const byId = new Map(people.map((person) => [person._id, person]));
    return memberships.flatMap((membership) => {
      const person = byId.get(membership.personId);
      return person ? [{ ...membership, person }] : [];
    });
  }

  /**
   * Runs `work` in a transaction with the team locked, if the caller is still an owner. So two
   * owners cannot remove each other, and one cannot issue a key while being removed.
   */
  asOwner<Result>(caller: DealerCaller, work: (owner: Person) => Promise<Result>): Promise<Result> {
    const { businessId, personId } = caller;
    return this.transactions.runSerialized(businessId, async () => {
      await this.lockTeam(businessId);
      await this.sessions.assertAlive(caller);
      const [owner] = await this.withPeople(
        await this.of(caller).find({ personId, role: 'owner' }),
      );
      if (!owner) throw forbidden('You are no longer an owner here.');
      return work(owner.person);
    });
  }

  /** Call inside a transaction. It then conflicts with any other that locks this team. */
  async lockTeam(businessId: string): Promise<void> {
    await this.dealerships.updateOne({ _id: businessId }, { $inc: { teamVersion: 1 } });
  }
}
