import { LISTINGS_PATH, type Listing } from '@forecourt/contracts';
import { Allow, Describe, ServiceConfig, VehiclePath, notFound } from '@forecourt/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ShownVehicles } from '../core/shown-vehicles';
import { toListing } from '../core/vehicle-views';
import { ViewReporter } from './view-reporter';
import { CurrentVisitor, type Visitor } from './visitor';

@ApiTags('Public')
@Controller(LISTINGS_PATH)
export class ListingsController {
  constructor(
    private readonly shownVehicles: ShownVehicles,
    private readonly config: ServiceConfig,
    private readonly views: ViewReporter,
  ) {}

  @Get(':vehicleId')
  @Allow.anyone()
  @Describe('Read a car, which may be pending or sold. It counts as a view, once a day', 'Listing')
  async get(
    @CurrentVisitor() visitor: Visitor,
    @Param() { vehicleId }: VehiclePath,
  ): Promise<Listing> {
    const listing = await this.find(vehicleId);
    this.views.report(visitor, listing);
    return listing;
  }

  @Get(':vehicleId/preview')
  @Allow.anyone()
  @Describe('Read a car for a share preview or a search engine. It is not a view', 'Listing')
  preview(@Param() { vehicleId }: VehiclePath): Promise<Listing> {
    return this.find(vehicleId);
  }

  private async find(vehicleId: string): Promise<Listing> {
    const shown = await this.shownVehicles.find(vehicleId);
    if (!shown) throw notFound('car');
    return toListing(shown.vehicle, shown.dealership, this.config);
  }
}
