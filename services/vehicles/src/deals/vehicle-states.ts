import type { VehicleState } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { DealershipSummaries } from '../dealerships/dealership-summaries';
import { Vehicles } from '../core/vehicles.collection';

const FIELDS =
  'businessId priceCents currency enabled archivedBy sellingStatus offersFrom listedAt heldByOfferId leftFeedAt';

/** Tells offers-chat how the cars of its offers stand. */
@Injectable()
export class VehicleStates {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly dealerships: DealershipSummaries,
    internal: InternalServer,
  ) {
    internal.answer('vehicleStates', ({ vehicleIds }) => this.read(vehicleIds));
  }

  private async read(vehicleIds: string[]): Promise<VehicleState[]> {
    const vehicles = await this.vehicles.acrossDealerships
      .find({ _id: { $in: vehicleIds } })
      .select(FIELDS)
      .lean();
    const listed = await this.dealerships.listedAmong(vehicles.map(({ businessId }) => businessId));
    return vehicles.map((vehicle) => {
      const { businessId, priceCents, currency, offersFrom, heldByOfferId } = vehicle;
      const isDealershipListed = listed.has(businessId);
      const isShown = isDealershipListed && vehicle.enabled && !vehicle.archivedBy;
      return {
        vehicleId: vehicle._id,
        businessId,
        priceCents,
        currency,
        availability: isShown ? vehicle.sellingStatus : 'hidden',
        isDealershipListed,
        hasLeftFeed: Boolean(vehicle.leftFeedAt),
        offersFrom,
        listedAt: vehicle.listedAt.toISOString(),
        heldByOfferId,
      };
    });
  }
}
