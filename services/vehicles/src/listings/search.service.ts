import type { Facet, FoundListing, ListingCounts } from '@forecourt/contracts';
import { Page, ServiceConfig, inOrderOf, type ListQuery } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { LIST_FIELDS, toListing } from '../core/vehicle-views';
import { FOR_SALE, type VehicleRecord } from '../core/vehicle.record';
import { Vehicles } from '../core/vehicles.collection';
import { countFacet } from './catalogue/facet-counts';
import { rowsFound, rowsToCount } from './catalogue/find-rows';
import { LiveCatalogue } from './catalogue/live-catalogue';
import { idsOnPage, orderBy, orderByDealership } from './catalogue/row-order';
import { BY_DISTANCE, type ListingFilter, type ListingSearch } from './listing.inputs';
import { byDistance, milesTo, positionOf, sellersAmong } from './sellers';

const idsOf = (sellers: { _id: string }[]) => sellers.map(({ _id }) => _id);

/** A search is settled in the catalogue, and only the cars of its page are read from MongoDB. */
@Injectable()
export class SearchService {
  constructor(
    private readonly catalogue: LiveCatalogue,
    private readonly vehicles: Vehicles,
    private readonly config: ServiceConfig,
  ) {}

  async list({ filter, sort, skip, limit }: ListQuery<ListingFilter>): Promise<Page<FoundListing>> {
    const [field = '_id', direction = -1] = Object.entries(sort)[0] ?? [];
    const position = positionOf(filter, field === BY_DISTANCE);
    const catalogue = await this.catalogue.current();
    const sellers = sellersAmong(catalogue.listedIn(filter), position, filter.withinMiles);
    const found = rowsFound(catalogue, idsOf(sellers), filter);
    const order =
      field === BY_DISTANCE
        ? orderByDealership(catalogue, idsOf(byDistance(sellers, position, direction)))
        : orderBy(catalogue, field, direction);

    const cars = await this.read(idsOnPage(catalogue, found, order, { skip, limit }));
    const listings = cars.flatMap((car) => {
      const dealership = catalogue.listed.get(car.businessId);
      if (!dealership) return [];
      const distanceMiles = milesTo(dealership, position);
      return Object.assign(toListing(car, dealership.contact, this.config), { distanceMiles });
    });
    return new Page(listings, skip, found.length);
  }

  async counts(search: ListingSearch): Promise<ListingCounts> {
    const position = positionOf(search);
    const catalogue = await this.catalogue.current();
    const listed = catalogue.listedIn(search);
    const sellers = sellersAmong(listed, position, search.withinMiles);
    const combinations = catalogue.combinationsOf(rowsToCount(catalogue, idsOf(sellers), search));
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

  /** In the order given, less any that has just left the sale. */
  private async read(ids: string[]): Promise<VehicleRecord[]> {
    if (ids.length === 0) return [];
    const cars = await this.vehicles.acrossDealerships
      .find({ _id: { $in: ids }, ...FOR_SALE }, LIST_FIELDS, { hint: { _id: 1 } })
      .lean<VehicleRecord[]>();
    return inOrderOf(ids, cars);
  }
}
