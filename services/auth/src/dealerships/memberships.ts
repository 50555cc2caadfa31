import {
  grantAllows,
  type DealerCaller,
  type InternalCalls,
  type Role,
} from '@forecourt/contracts';
import {
  AppError,
  InternalServer,
  DealershipCollection,
  Transactions,
  newId,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Person } from '../logins/login.records';
import { SessionsService } from '../sessions/sessions.service';
import { Dealership, Membership, shareGroup } from './dealership.records';

export interface Workplace {
  dealership: Dealership;
  role: Role;
}

type MoveDestination = InternalCalls['moveDestination'];

/** Who works where. */
@Injectable()
export class Memberships extends DealershipCollection<Membership> {
  constructor(
    @InjectModel(Membership.name) model: Model<Membership>,
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly sessions: SessionsService,
    private readonly transactions: Transactions,
    internal: InternalServer,
  ) {
    super(model);
    internal.answer('moveDestination', (move) => this.moveDestination(move));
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
   * Runs `work` in a transaction that has the dealership's team to itself, if the caller is an
   * owner still. So two owners cannot remove each other, nor one issue a key while being removed.
   */
  asOwner<Result>(caller: DealerCaller, work: (owner: Person) => Promise<Result>): Promise<Result> {
    const { businessId, personId } = caller;
    return this.transactions.runSerialized(businessId, async () => {
      await this.lockTeam(businessId);
      await this.sessions.assertAlive(caller);
      const [owner] = await this.withPeople(
        await this.of(caller).find({ personId, role: 'owner' }),
      );
      if (!owner) throw new AppError(403, 'forbidden', 'You are no longer an owner here.');
      return work(owner.person);
    });
  }

  /** Call inside a transaction. Of two that call this for one dealership, the later sees the earlier. */
  async lockTeam(businessId: string): Promise<void> {
    await this.dealerships.updateOne({ _id: businessId }, { $inc: { teamVersion: 1 } });
  }

  private async moveDestination(
    move: MoveDestination['input'],
  ): Promise<MoveDestination['output']> {
    const workplaces = await this.workplacesOf(move.personId);
    const [from, to] = [move.businessId, move.toBusinessId].map(
      (id) =>
        workplaces.find(
          ({ dealership, role }) => dealership._id === id && grantAllows(role, 'vehicles:move'),
        )?.dealership,
    );
    return from && to && from !== to && shareGroup(from, to) ? { dealershipName: to.name } : null;
  }
}
