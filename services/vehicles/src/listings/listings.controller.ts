import {
  LISTINGS_PATH,
  type FoundListing,
  type Listing,
  type ListingCounts,
} from '@forecourt/contracts';
import {
  Allow,
  Describe,
  ListOf,
  VehiclePath,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LISTING_LIST, ListingSearch, type ListingFilter } from './listing.inputs';
import { ListingsService } from './listings.service';
import { SearchService } from './search.service';
import { ViewReporter } from './view-reporter';
import { CurrentVisitor, type Visitor } from './visitor';

@ApiTags('Public')
@Controller(LISTINGS_PATH)
export class ListingsController {
  constructor(
    private readonly listings: ListingsService,
    private readonly search: SearchService,
    private readonly views: ViewReporter,
  ) {}

  @Get()
  @Allow.anyone()
  @Describe('List the cars for sale, each with its cover photo', ['FoundListing'])
  list(@ListOf(LISTING_LIST) list: ListQuery<ListingFilter>): Promise<Page<FoundListing>> {
    return this.search.list(list);
  }

  @Get('counts')
  @Allow.anyone()
  @Describe('Count the cars that each value of each filter would find', 'ListingCounts')
  counts(@Query() search: ListingSearch): Promise<ListingCounts> {
    return this.search.counts(search);
  }

  @Get(':vehicleId')
  @Allow.anyone()
  @Describe('Read a car, which may be pending or sold. It counts as a view, once a day', 'Listing')
  async get(
    @CurrentVisitor() visitor: Visitor,
    @Param() { vehicleId }: VehiclePath,
  ): Promise<Listing> {
    const listing = await this.listings.get(vehicleId);
    this.views.report(visitor, listing);
    return listing;
  }

  @Get(':vehicleId/preview')
  @Allow.anyone()
  @Describe('Read a car for a share preview or a search engine. It is not a view', 'Listing')
  preview(@Param() { vehicleId }: VehiclePath): Promise<Listing> {
    return this.listings.get(vehicleId);
  }
}
