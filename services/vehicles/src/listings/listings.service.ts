import type { Listing } from '@forecourt/contracts';
import { ServiceConfig, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { ShownVehicles } from '../core/shown-vehicles';
import { toListing } from '../core/vehicle-views';

@Injectable()
export class ListingsService {
  constructor(
    private readonly shownVehicles: ShownVehicles,
    private readonly config: ServiceConfig,
  ) {}

  async get(vehicleId: string): Promise<Listing> {
    const shown = await this.shownVehicles.find(vehicleId);
    if (!shown) throw notFound('car');
    return toListing(shown.vehicle, shown.dealership, this.config);
  }
}
