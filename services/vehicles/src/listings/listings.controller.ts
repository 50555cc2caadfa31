import { LISTINGS_PATH, type Listing } from '@forecourt/contracts';
import { Allow, Describe, VehiclePath } from '@forecourt/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ListingsService } from './listings.service';
import { ViewReporter } from './view-reporter';
import { CurrentVisitor, type Visitor } from './visitor';

@ApiTags('Public')
@Controller(LISTINGS_PATH)
export class ListingsController {
  constructor(
    private readonly listings: ListingsService,
    private readonly views: ViewReporter,
  ) {}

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
