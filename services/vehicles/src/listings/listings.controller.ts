import type { Listing, ListingRow } from '@forecourt/contracts';
import {
  Allow,
  Describe,
  ListOf,
  VehiclePath,
  type ListQuery,
  type ListShape,
  type Page,
} from '@forecourt/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PUBLIC_SORTS } from '../inventory/inventory.inputs';
import { ListingFilter, ListingsService } from './listings.service';
import { ViewReporter } from './view-reporter';
import { CurrentVisitor, type Visitor } from './visitor';

const LISTING_LIST: ListShape<ListingFilter> = {
  filter: ListingFilter,
  sortable: PUBLIC_SORTS,
  defaultSort: ['createdAt', 'DESC'],
};

@ApiTags('Public')
@Controller('api/v1/listings')
export class ListingsController {
  constructor(
    private readonly listings: ListingsService,
    private readonly views: ViewReporter,
  ) {}

  @Get()
  @Allow.anyone()
  @Describe('List the cars for sale, each with its cover photo', ['ListingRow'])
  list(@ListOf(LISTING_LIST) list: ListQuery<ListingFilter>): Promise<Page<ListingRow>> {
    return this.listings.list(list);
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
}
