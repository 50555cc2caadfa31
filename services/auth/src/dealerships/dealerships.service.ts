import {
  NEVER_SUBSCRIBED,
  closedGate,
  type AccountType,
  type DealerCaller,
  type Events,
} from '@forecourt/contracts';
import {
  AppError,
  EventPublisher,
  InternalClient,
  InternalServer,
  Transactions,
  assertOwnDealership,
  newId,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { AccessChanges } from '../sessions/access-changes';
import type { DealershipBody, ToggleSyncQuery } from './dealership.inputs';
import { Dealership, Group, Membership, standingOf } from './dealership.records';

@Injectable()
export class DealershipsService {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(Group.name) private readonly groups: Model<Group>,
    @InjectModel(Membership.name) private readonly memberships: Model<Membership>,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
    private readonly accessChanges: AccessChanges,
    private readonly internal: InternalClient,
    server: InternalServer,
  ) {
    server.on('subscription', (event) => this.copySubscription(event));
    server.on('feed', (event) => this.copyFeed(event));
  }

  /** A person's first dealership, and its group if it has one. Call inside a transaction. */
  async register(personId: string, accountType: AccountType, body: DealershipBody) {
    const groupId = accountType === 'corporate' ? newId() : null;
    if (groupId) {
      await this.groups.create({ _id: groupId, name: body.dealershipName, createdAt: new Date() });
    }
    return this.create(personId, groupId, body);
  }

  async addToGroup(caller: DealerCaller, body: DealershipBody): Promise<Dealership> {
    const { groupId } = await this.dealerships.findById(caller.businessId).lean().orFail();
    if (!groupId) throw new AppError(403, 'forbidden', 'Only a group account can add dealerships.');
    return this.transactions.run(() => this.create(caller.personId, groupId, body));
  }

  /** The only way to change what gates a dealership, so that every service hears of it. */
  change(filter: QueryFilter<Dealership>, changes: Partial<Dealership>) {
    return this.transactions.run(async () => {
      const dealership = await this.dealerships
        .findOneAndUpdate(
          filter,
          { $set: changes, $inc: { version: 1 } },
          { returnDocument: 'after' },
        )
        .lean();
      if (dealership) {
        await this.accessChanges.record({ businessId: dealership._id });
        await this.publishSummary(dealership);
      }
      return dealership;
    });
  }

  async toggleSync(caller: DealerCaller, query: ToggleSyncQuery): Promise<void> {
    assertOwnDealership(caller, query.businessId);
    const feed = await this.internal.call('configureFeed', {
      businessId: caller.businessId,
      isSyncOn: query.isSyncOn,
      url: query.syncId,
    });
    // The same state comes as an event, but the caller's answer cannot wait for that.
    await this.copyFeed(feed);
  }

  private async create(personId: string, groupId: string | null, body: DealershipBody) {
    const createdAt = new Date();
    const dealership: Dealership = {
      _id: newId(),
      groupId,
      registeredBy: personId,
      name: body.dealershipName,
      address: body.dealershipAddress,
      phoneNumber: body.phoneNumber,
      crmEmail: body.crmEmail,
      contactEmail: body.contactEmail ?? null,
      accountType: groupId ? 'corporate' : 'individual',
      verificationStatus: 'pending',
      reason: null,
      isBypass: false,
      subscription: { status: NEVER_SUBSCRIBED, version: 0 },
      feed: { isSyncOn: false, maskedUrl: '', version: 0 },
      version: 1,
      createdAt,
    };
    await this.dealerships.create(dealership);
    await this.memberships.create({
      _id: newId(),
      personId,
      businessId: dealership._id,
      role: 'owner',
      createdAt,
    });
    await this.publishSummary(dealership);
    return dealership;
  }

  private publishSummary(dealership: Dealership): Promise<void> {
    const { _id: businessId, version, name, address, phoneNumber, contactEmail } = dealership;
    const listed = closedGate(standingOf(dealership)) === null;
    const contact = { name, address, phoneNumber, contactEmail };
    return this.events.publish('dealership', { businessId, version, listed, ...contact });
  }

  private async copySubscription({ businessId, ...subscription }: Events['subscription']) {
    const older = { _id: businessId, 'subscription.version': { $lt: subscription.version } };
    await this.change(older, { subscription });
  }

  private async copyFeed({ businessId, ...feed }: Events['feed']): Promise<void> {
    const older = { _id: businessId, 'feed.version': { $lt: feed.version } };
    await this.dealerships.updateOne(older, { $set: { feed } });
  }
}
