import type { Listing } from '@forecourt/contracts';
import {
  Page,
  RecordId,
  ServiceConfig,
  anyOf,
  findPage,
  given,
  notFound,
  type ListQuery,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { DealershipSummaries } from '../dealerships/dealership-summaries';
import { SearchFilter } from '../inventory/inventory.inputs';
import { matchingSearch } from '../inventory/search-text';
import { LIST_FIELDS, toListing } from '../inventory/vehicle-views';
import { FOR_SALE, SHOWN } from '../inventory/vehicle.record';
import { Vehicles } from '../inventory/vehicles.collection';

export class ListingFilter extends SearchFilter {
  @RecordId({ optional: true }) businessId?: string;
}

@Injectable()
export class ListingsService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly dealerships: DealershipSummaries,
    private readonly config: ServiceConfig,
  ) {}

  async list(list: ListQuery<ListingFilter>): Promise<Page<Listing>> {
    const { id, q, businessId } = list.filter;
    const listed = await this.dealerships.listed(businessId);
    const filter = given({
      ...FOR_SALE,
      businessId: anyOf([...listed.keys()]),
      _id: anyOf(id),
      searchText: matchingSearch(q),
    });
    const page = await findPage(this.vehicles.acrossTenants, filter, list, LIST_FIELDS);
    const listings = page.items.flatMap((car) => {
      const dealership = listed.get(car.businessId);
      return dealership ? [toListing(car, dealership, this.config)] : [];
    });
    return new Page(listings, page.skip, page.total);
  }

  async get(vehicleId: string): Promise<Listing> {
    const shown = await this.findShown(vehicleId);
    if (!shown) throw notFound('car');
    return toListing(shown.car, shown.dealership, this.config);
  }

  /** A car that buyers may see. A sold one stays, so that a saved link can say so. */
  async findShown(vehicleId: string) {
    const car = await this.vehicles.acrossTenants.findOne({ _id: vehicleId, ...SHOWN }).lean();
    const dealership = car && (await this.dealerships.contactIfListed(car.businessId));
    return car && dealership ? { car, dealership } : null;
  }
}
