import {
  LIMITS,
  LOCALE,
  toCents,
  type DealerCaller,
  type Vehicle,
  type VehicleRow,
} from '@forecourt/contracts';
import {
  Page,
  ServiceConfig,
  anyOf,
  between,
  given,
  notFound,
  type FindOptions,
  type ListQuery,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { QueryFilter } from 'mongoose';
import { DealershipSummaries } from '../dealerships/dealership-summaries';
import type { SpecListQuery, VehicleFilter } from './inventory.inputs';
import { makeKeyOf, matchingSearch } from './search-text';
import { indexBy, indexesFor } from './vehicle-indexes';
import { DAY_MS, LIST_FIELDS, toVehicle, toVehicleRow } from './vehicle-views';
import type { VehicleRecord } from './vehicle.record';
import { Vehicles } from './vehicles.collection';

const ARCHIVERS: VehicleRecord['archivedBy'][] = ['dealer', 'feed'];

@Injectable()
export class VehicleListsService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly dealerships: DealershipSummaries,
    private readonly config: ServiceConfig,
  ) {}

  async list(caller: DealerCaller, list: ListQuery<VehicleFilter>): Promise<Page<VehicleRow>> {
    const [page, isListed] = await Promise.all([
      this.page(caller, list, LIST_FIELDS),
      this.isListed(caller),
    ]);
    return page.map((car) => toVehicleRow(car, this.config, isListed));
  }

  async numberedPage(caller: DealerCaller, query: SpecListQuery): Promise<Page<Vehicle>> {
    const limit = LIMITS.specListPage;
    const skip = (query.page - 1) * limit;
    const filter = { archived: false, auctionId: query.auctionId };
    const page = await this.page(caller, { sort: { _id: -1 }, skip, limit, filter });
    return page.map((car) => toVehicle(car, this.config));
  }

  async get(caller: DealerCaller, vehicleId: string): Promise<Vehicle> {
    const [car, isListed] = await Promise.all([
      this.vehicles.of(caller).findOne({ _id: vehicleId }),
      this.isListed(caller),
    ]);
    if (!car) throw notFound('vehicle');
    return toVehicle(car, this.config, isListed);
  }

  /** Each make once, in the spelling that most of its cars have. */
  async makes(caller: DealerCaller): Promise<string[]> {
    // Asked for `archivedBy: null`, MongoDB reads every car before it groups them.
    const onTheLot = { archivedBy: { $nin: ARCHIVERS } };
    const spellings = await this.vehicles.of(caller).valuesOf('make', onTheLot, indexBy('makeKey'));
    const commonestLast = spellings.filter((make) => make !== null).toReversed();
    const byKey = new Map(commonestLast.map((make) => [makeKeyOf(make), make]));
    return [...byKey.values()].sort((a, b) => a.localeCompare(b, LOCALE));
  }

  private async page(
    caller: DealerCaller,
    { filter, sort, skip, limit }: ListQuery<VehicleFilter>,
    select?: FindOptions['select'],
  ): Promise<Page<VehicleRecord>> {
    const lot = this.vehicles.of(caller);
    const conditions = conditionsOf(filter);
    const indexes = indexesFor(Object.keys(conditions), Object.keys(sort)[0] ?? '_id');
    const matching: QueryFilter<VehicleRecord> = {
      ...conditions,
      archivedBy: filter.archived ? { $in: ARCHIVERS } : null,
    };

    // Ids first, or MongoDB would read every car that it skips.
    const found = await lot.find(matching, {
      sort,
      skip,
      limit,
      select: { _id: 1 },
      hint: indexes.page,
    });
    const ids = found.map(({ _id }) => _id);
    const isLastPage = ids.length < limit && (ids.length > 0 || skip === 0);
    const [cars, total] = await Promise.all([
      lot.find({ _id: { $in: ids } }, { select, hint: { _id: 1 } }),
      isLastPage ? skip + ids.length : lot.count(matching, indexes.count),
    ]);
    const byId = new Map(cars.map((car) => [car._id, car]));
    return new Page(
      ids.flatMap((id) => byId.get(id) ?? []),
      skip,
      total,
    );
  }

  private async isListed({ businessId }: DealerCaller): Promise<boolean> {
    return (await this.dealerships.contactIfListed(businessId)) !== undefined;
  }
}

function conditionsOf(filter: VehicleFilter): QueryFilter<VehicleRecord> {
  const { minDaysListed: minDays, maxDaysListed: maxDays } = filter;
  const cents = (amount?: number) => (amount === undefined ? undefined : toCents(amount));
  const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS);
  return given({
    _id: anyOf(filter.id),
    searchText: matchingSearch(filter.q),
    makeKey: filter.make && makeKeyOf(filter.make),
    year: filter.year,
    priceCents: between(cents(filter.minPrice), cents(filter.maxPrice)),
    sellingStatus: filter.sellingStatus,
    enabled: filter.enabled,
    // A car has been listed for 30 days until its 31st is complete.
    listedAt: between(
      maxDays === undefined ? undefined : daysAgo(maxDays + 1),
      minDays ? daysAgo(minDays) : undefined,
    ),
    auctionIds: filter.auctionId,
  });
}
