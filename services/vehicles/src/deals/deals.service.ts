import type { Events, InternalCalls, VehicleForOffer } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FOR_SALE } from '../inventory/vehicle.record';
import { Vehicles } from '../inventory/vehicles.collection';
import { ListingsService } from '../listings/listings.service';
import { avatarLocation } from '../photos/photo';

type Hold = InternalCalls['holdVehicle'];

/** Answers offers-chat. Only this service decides a car's selling status. */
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
    const ticketed = await this.vehicles
      .of(shown.car)
      .update({ _id: vehicleId, ...FOR_SALE }, { $inc: { lastTicket: 1 } });
    const { businessId, title, priceCents, currency, photos, lastTicket, offersFrom } =
      ticketed ?? shown.car;
    return {
      businessId,
      dealershipName: shown.dealership.name,
      title,
      priceCents,
      currency,
      photo: photos[0] ? avatarLocation(photos[0]) : null,
      available: ticketed !== null,
      ticket: lastTicket,
      offersFrom,
    };
  }

  /** An attempt gets the same answer however often and however late it is asked. */
  private async hold(hold: Hold['input']): Promise<Hold['output']> {
    const { vehicleId: _id, offerId, attempt, ticket = 0 } = hold;
    const cars = this.vehicles.of(hold);
    // Not FOR_SALE: a dealer may hide a car while they settle the offers that it has.
    const onTheLot = { archivedBy: null, sellingStatus: 'available' } as const;
    const held = await cars.update(
      { _id, ...onTheLot, holdAttempt: { $lt: attempt }, offersFrom: { $lte: ticket } },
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
    const { vehicleId: _id, version, numberOfOffers, closedOfferId, soldPriceCents = null } = deal;
    const cars = this.vehicles.of(deal);
    const older = { _id, dealVersion: { $lt: version } };
    if (closedOfferId) {
      await cars.update(
        // Not only a pending car: it may have been deleted just as the deal was closed.
        { ...older, sellingStatus: { $ne: 'sold' }, heldByOfferId: closedOfferId },
        {
          $set: { sellingStatus: 'sold', soldPriceCents },
          $inc: { version: 1 },
          $currentDate: { updatedAt: true, soldAt: true },
        },
      );
    }
    await cars.update(older, { $set: { dealVersion: version, numberOfOffers } });
  }
}
