import type { Events, InternalCalls, VehicleForOffer } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FOR_SALE } from '../inventory/vehicle.record';
import { Vehicles } from '../inventory/vehicles.collection';
import { ListingsService } from '../listings/listings.service';
import { avatarLocation } from '../photos/photo';

type Hold = InternalCalls['holdVehicle'];

/** Answers offers-chat. A car's selling status is decided here and nowhere else. */
@Injectable()
export class DealsService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly listings: ListingsService,
    internal: InternalServer,
  ) {
    internal.answer('vehicleForOffer', ({ vehicleId }) => this.describe(vehicleId));
    internal.answer('holdVehicle', (hold) => this.hold(hold));
    internal.answer('ownsVehicle', async (ids) => {
      return (await this.vehicles.of(ids).count({ _id: ids.vehicleId })) > 0;
    });
    internal.on('deal', (deal) => this.follow(deal));
  }

  private async describe(vehicleId: string): Promise<VehicleForOffer | null> {
    const shown = await this.listings.findShown(vehicleId);
    if (!shown) return null;
    const { businessId, title, priceCents, currency, photos, sellingStatus } = shown.car;
    return {
      businessId,
      dealershipName: shown.dealership.name,
      title,
      priceCents,
      currency,
      photo: photos[0] ? avatarLocation(photos[0]) : null,
      available: sellingStatus === 'available',
    };
  }

  /** An attempt gets the same answer however often and however late it is asked. */
  private async hold(hold: Hold['input']): Promise<Hold['output']> {
    const { vehicleId: _id, offerId, attempt } = hold;
    const cars = this.vehicles.of(hold);
    const held = await cars.update(
      { _id, ...FOR_SALE, holdAttempt: { $lt: attempt } },
      {
        $set: { sellingStatus: 'pending', heldByOfferId: offerId, holdAttempt: attempt },
        $inc: { version: 1 },
        $currentDate: { updatedAt: true },
      },
    );
    const car = held ?? (await cars.update({ _id }, { $max: { holdAttempt: attempt } }));
    return { held: car?.heldByOfferId === offerId };
  }

  private async follow(deal: Events['deal']): Promise<void> {
    const { vehicleId: _id, version, numberOfOffers, closedOfferId } = deal;
    const cars = this.vehicles.of(deal);
    const older = { _id, dealVersion: { $lt: version } };
    if (closedOfferId) {
      await cars.update(
        { ...older, sellingStatus: 'pending', heldByOfferId: closedOfferId },
        {
          $set: { sellingStatus: 'sold' },
          $inc: { version: 1 },
          $currentDate: { updatedAt: true },
        },
      );
    }
    await cars.update(older, { $set: { dealVersion: version, numberOfOffers } });
  }
}
