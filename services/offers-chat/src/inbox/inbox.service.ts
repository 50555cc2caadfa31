import {
  fromCents,
  type DealerCaller,
  type InboxItem,
  type InboxSummary,
} from '@forecourt/contracts';
import {
  Page,
  anyOf,
  containing,
  findPage,
  notFound,
  omitUndefined,
  type ListQuery,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { QueryFilter } from 'mongoose';
import { OfferPresenter } from '../core/offer-presenter';
import type { OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { bestOffersOn } from './best-offers';
import { InboxAccess, needsManagerToAssign, type InboxScope } from './inbox-access';
import { BY_PRIORITY, type InboxFilter } from './inbox.inputs';

type Condition = QueryFilter<OfferRecord>;

const SEARCHED = ['buyer.fullName', 'buyer.email', 'buyer.phoneNumber', 'vehicle.title'];

@Injectable()
export class InboxService {
  constructor(
    private readonly offers: Offers,
    private readonly presenter: OfferPresenter,
    private readonly access: InboxAccess,
  ) {}

  async list(caller: DealerCaller, list: ListQuery<InboxFilter>): Promise<Page<InboxItem>> {
    const scope = await this.access.scopeOf(caller);
    const { id, businessId, vehicleId, status, waiting, assignment, q } = list.filter;
    const conditions: Condition[] = [
      scope.offers,
      omitUndefined({ _id: anyOf(id), businessId, vehicleId, status, 'inbox.isWaiting': waiting }),
    ];
    if (q) conditions.push({ $or: SEARCHED.map((field) => ({ [field]: containing(q) })) });
    if (assignment === 'unassigned') conditions.push(await this.unassigned(caller, scope));
    if (assignment === 'mine') {
      conditions.push({ 'inbox.assigneeId': { $in: caller.delegate ? [] : [caller.personId] } });
    }

    const sort = expandSort(list.sort);
    const page = await findPage(
      this.offers.acrossDealerships,
      { $and: conditions },
      { ...list, sort },
    );
    return page.map(await this.describerOf(caller, page.items));
  }

  async get(caller: DealerCaller, offerId: string): Promise<InboxItem> {
    return this.describe(caller, await this.find(caller, offerId));
  }

  /** An offer of any dealership in the caller's inbox. */
  async find(caller: DealerCaller, offerId: string): Promise<OfferRecord> {
    const { offers } = await this.access.scopeOf(caller);
    const offer = await this.offers.acrossDealerships.findOne({ ...offers, _id: offerId }).lean();
    if (!offer) throw notFound('offer');
    return offer;
  }

  async describe(caller: DealerCaller, offer: OfferRecord): Promise<InboxItem> {
    return (await this.describerOf(caller, [offer]))(offer);
  }

  async summary(caller: DealerCaller): Promise<InboxSummary> {
    const { dealerships, offers } = await this.access.scopeOf(caller);
    const counts = await this.offers.acrossDealerships.aggregate<{ _id: string; count: number }>([
      { $match: { ...offers, 'inbox.isWaiting': true } },
      { $group: { _id: '$businessId', count: { $sum: 1 } } },
    ]);
    return {
      waiting: counts.reduce((sum, { count }) => sum + count, 0),
      dealerships: dealerships.map(({ businessId, dealershipName }) => ({
        id: businessId,
        name: dealershipName,
        waiting: counts.find(({ _id }) => _id === businessId)?.count ?? 0,
      })),
    };
  }

  /** Includes the offers of someone who has left, or whose role no longer covers offers. */
  private async unassigned(caller: DealerCaller, { offers }: InboxScope): Promise<Condition> {
    const teams = await this.access.teamsAt(caller, offers.businessId.$in);
    const held = [...teams].map(([businessId, members]) => ({
      businessId,
      'inbox.assigneeId': { $in: members.map(({ id }) => id) },
    }));
    return held.length > 0 ? { $nor: held } : {};
  }

  /** Looks up once what a whole page of offers needs. */
  private async describerOf(caller: DealerCaller, offers: OfferRecord[]) {
    const assigned = offers.filter(({ inbox }) => inbox.assigneeId !== null);
    const needsManager = (offer: OfferRecord) => needsManagerToAssign(offer, caller.personId);
    const [teams, bestCentsFor, present, managed] = await Promise.all([
      this.access.teamsAt(
        caller,
        assigned.map(({ businessId }) => businessId),
      ),
      bestOffersOn(this.offers.acrossDealerships, offers),
      this.presenter.withVehicles('business', offers),
      !caller.delegate && offers.some(needsManager) ? this.access.managedBy(caller) : undefined,
    ]);
    return (offer: OfferRecord): InboxItem => {
      const { waitingSince, needsReply, assigneeId } = offer.inbox;
      return {
        ...present(offer),
        waitingSince: waitingSince?.toISOString() ?? null,
        needsReply,
        bestAmount: fromCents(bestCentsFor(offer)),
        assignee: teams.get(offer.businessId)?.find(({ id }) => id === assigneeId) ?? null,
        canAssign:
          !caller.delegate && (!needsManager(offer) || !!managed?.includes(offer.businessId)),
        lastActivityAt: offer.lastActivityAt.toISOString(),
      };
    };
  }
}

/** A list names one field to sort by, and priority takes four. */
function expandSort(sort: ListQuery['sort']): ListQuery['sort'] {
  const direction = sort['inbox.isWaiting'];
  if (direction === undefined) return sort;
  if (direction === -1) return BY_PRIORITY;
  const fields = Object.entries(BY_PRIORITY);
  return Object.fromEntries(fields.map(([field, way]) => [field, way === 1 ? -1 : 1]));
}
