import type { Facet, FoundListing, ListingCounts } from '@forecourt/contracts';
import { Page, ServiceConfig, anyOf, given, type ListQuery } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { DealershipSummaries } from '../dealerships/dealership-summaries';
import { toListing } from '../inventory/vehicle-views';
import { CarsOnSale } from './cars-on-sale';
import { countFacet } from './facet-counts';
import { BY_DISTANCE, type ListingFilter, type ListingSearch } from './listing.inputs';
import { conditionsOf, uncountedConditions } from './search-conditions';
import { byDistance, positionOf, sellersAmong } from './sellers';

@Injectable()
export class SearchService {
  constructor(
    private readonly cars: CarsOnSale,
    private readonly dealerships: DealershipSummaries,
    private readonly config: ServiceConfig,
  ) {}

  async list(list: ListQuery<ListingFilter>): Promise<Page<FoundListing>> {
    const { filter, skip, limit } = list;
    const direction = list.sort[BY_DISTANCE];
    const position = positionOf(filter, direction !== undefined);
    const listed = await this.dealerships.listedIn(filter);
    const sellers = sellersAmong(listed, position, filter.withinMiles);
    const query = {
      businessIds: (direction ? byDistance(sellers, direction) : sellers).map(({ id }) => id),
      conditions: given({ ...conditionsOf(filter), _id: anyOf(filter.id) }),
    };

    const ids = await this.cars.ids(query, list);
    const isLastPage = ids.length < limit && (ids.length > 0 || skip === 0);
    const [cars, total] = await Promise.all([
      this.cars.read(ids),
      isLastPage ? skip + ids.length : this.cars.count(query),
    ]);

    const sellersById = new Map(sellers.map((seller) => [seller.id, seller]));
    const listings = cars.flatMap((car) => {
      const seller = sellersById.get(car.businessId);
      if (!seller) return [];
      return {
        ...toListing(car, seller.contact, this.config),
        distanceMiles: seller.distanceMiles,
      };
    });
    return new Page(listings, skip, total);
  }

  async counts(search: ListingSearch): Promise<ListingCounts> {
    const position = positionOf(search);
    const listed = await this.dealerships.listedIn(search);
    const combinations = await this.cars.combinations({
      businessIds: sellersAmong(listed, position, search.withinMiles).map(({ id }) => id),
      conditions: uncountedConditions(search),
    });
    const count = (facet: Facet) => countFacet(facet, combinations, search);
    return {
      make: count('make'),
      model: search.make ? count('model') : [],
      bodyStyle: count('bodyStyle'),
      fuelType: count('fuelType'),
      condition: count('condition'),
      hasLocations: listed.some(({ location }) => location),
    };
  }
}
