import type { Listing } from '@forecourt/contracts';
import { ServiceConfig, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { DealershipSummaries } from '../dealerships/dealership-summaries';
import { toListing } from '../inventory/vehicle-views';
import { SHOWN } from '../inventory/vehicle.record';
import { Vehicles } from '../inventory/vehicles.collection';

@Injectable()
export class ListingsService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly dealerships: DealershipSummaries,
    private readonly config: ServiceConfig,
  ) {}

  async get(vehicleId: string): Promise<Listing> {
    const shown = await this.findShown(vehicleId);
    if (!shown) throw notFound('car');
    return toListing(shown.car, shown.dealership, this.config);
  }

  /** A car that buyers may see. A sold one stays, so that a saved link can say so. */
  async findShown(vehicleId: string) {
    const car = await this.vehicles.acrossDealerships.findOne({ _id: vehicleId, ...SHOWN }).lean();
    const dealership = car && (await this.dealerships.contactIfListed(car.businessId));
    return car && dealership ? { car, dealership } : null;
  }
}
