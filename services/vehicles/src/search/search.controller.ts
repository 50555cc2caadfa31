import { LISTINGS_PATH, type FoundListing, type ListingCounts } from '@forecourt/contracts';
import { Allow, Describe, ListOf, type ListQuery, type Page } from '@forecourt/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LISTING_LIST, ListingSearch, type ListingFilter } from './search.inputs';
import { SearchService } from './search.service';

@ApiTags('Public')
@Controller(LISTINGS_PATH)
export class SearchController {
  constructor(private readonly search: SearchService) {}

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
}
