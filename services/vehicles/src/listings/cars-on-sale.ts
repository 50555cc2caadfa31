// Two indexes hold every car on sale with all that a buyer searches or sorts by. A search is
// settled on their keys, and only the cars of its page are read.
import { FACETS } from '@forecourt/contracts';
import type { Hint, ListQuery } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { PipelineStage } from 'mongoose';
import { LIST_FIELDS } from '../inventory/vehicle-views';
import { FOR_SALE, type VehicleRecord } from '../inventory/vehicle.record';
import { Vehicles } from '../inventory/vehicles.collection';
import type { Combination } from './facet-counts';
import { BY_DISTANCE } from './listing.inputs';
import { RecentCounts } from './recent-counts';
import type { Conditions } from './search-conditions';

/** Word for word the indexes' own condition. Asked in any other way, MongoDB reads each car. */
const ON_SALE = { ...FOR_SALE, archivedBy: { $type: 'null' } };

/** Without a bound on an index's first field, MongoDB tests the other fields on the cars themselves. */
const ANY_ID = { _id: { $gte: '' } };

/** MongoDB merges at most 200 runs of an index in order, and each run has its cost. */
const FEW_DEALERSHIPS = 50;
const FIGURES = ['priceCents', 'year', 'odometerKm'];
/** Sorts that the API has and the storefront does not. The dealers' own indexes serve them. */
const NOT_ON_THE_KEYS = ['title', 'vin', 'stockNumber'];

export interface CarQuery {
  /** For a sort by distance, in that order. */
  businessIds: string[];
  conditions: Conditions;
}

@Injectable()
export class CarsOnSale {
  private readonly totals = new RecentCounts<number>(1000, (total) => total);
  private readonly tallies = new RecentCounts<Combination[]>(20, (combinations) =>
    combinations.reduce((sum, { count }) => sum + count, 0),
  );

  constructor(private readonly vehicles: Vehicles) {}

  async ids(query: CarQuery, { sort, skip, limit }: Omit<ListQuery, 'filter'>): Promise<string[]> {
    const [field = '_id', direction = -1] = Object.entries(sort)[0] ?? [];
    const stages = [...orderBy(field, direction, query), { $skip: skip }, { $limit: limit }];
    const found = NOT_ON_THE_KEYS.includes(field)
      ? await this.vehicles.acrossTenants
          .find(matching(query, FOR_SALE), { _id: 1 }, { sort, skip, limit })
          .lean()
      : await this.aggregate<{ _id: string }>(query, [...stages, { $project: { _id: 1 } }]);
    return found.map(({ _id }) => _id);
  }

  /** In the order given, less any that has just left the sale. */
  async read(ids: string[]): Promise<VehicleRecord[]> {
    const cars = await this.vehicles.acrossTenants
      .find({ _id: { $in: ids }, ...FOR_SALE }, LIST_FIELDS, { hint: { _id: 1 } })
      .lean<VehicleRecord[]>();
    const byId = new Map(cars.map((car) => [car._id, car]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  }

  count({ businessIds, conditions }: CarQuery): Promise<number> {
    const query = { businessIds: businessIds.toSorted(), conditions };
    return this.totals.get(query, async () => {
      const [counted] = await this.aggregate<{ total: number }>(query, [{ $count: 'total' }]);
      return counted?.total ?? 0;
    });
  }

  /** One pass serves every filter's counts, whichever values the buyer goes on to choose. */
  combinations(query: CarQuery): Promise<Combination[]> {
    const values = Object.fromEntries(FACETS.map((facet) => [facet, `$${facet}`]));
    return this.tallies.get(query, () =>
      this.aggregate<Combination>(query, [
        { $group: { _id: values, count: { $sum: 1 } } },
        { $project: { _id: 0, values: '$_id', count: 1 } },
      ]),
    );
  }

  private async aggregate<Row>(query: CarQuery, stages: PipelineStage[]): Promise<Row[]> {
    if (query.businessIds.length === 0) return [];
    return this.vehicles.acrossTenants.aggregate<Row>(
      [{ $match: { ...ANY_ID, ...matching(query, ON_SALE) } }, ...stages],
      { hint: indexFor(query) },
    );
  }
}

function matching({ businessIds, conditions }: CarQuery, onSale: object): Conditions {
  return { ...conditions, ...onSale, businessId: { $in: businessIds } };
}

function indexFor({ businessIds, conditions }: CarQuery): Hint {
  const isFew = businessIds.length <= FEW_DEALERSHIPS && !('_id' in conditions);
  return isFew ? 'on_sale_by_dealership' : 'on_sale';
}

function orderBy(field: string, direction: 1 | -1, { businessIds }: CarQuery): PipelineStage[] {
  if (field === BY_DISTANCE) {
    const rank = { $indexOfArray: [businessIds, '$businessId'] };
    return [{ $project: { rank } }, { $sort: { rank: 1, _id: -1 } }];
  }
  if (FIGURES.includes(field) && direction === 1) {
    // "Call for price" is not the cheapest car, nor an unknown mileage the lowest.
    const rank = { $ifNull: [`$${field}`, Infinity] };
    return [{ $project: { rank } }, { $sort: { rank: 1, _id: 1 } }];
  }
  return [{ $sort: { [field]: direction, _id: direction } }];
}
