import {
  SYSTEM_ACTOR,
  type Events,
  type InternalCalls,
  type VehicleEventType,
  type VehicleForOffer,
} from '@forecourt/contracts';
import {
  EventPublisher,
  FileStorage,
  InternalServer,
  ServiceConfig,
  Transactions,
  isDuplicateKey,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { QueryFilter, UpdateQuery } from 'mongoose';
import { buffer } from 'node:stream/consumers';
import { DealershipSummaries } from '../dealerships/dealership-summaries';
import { pastOffersEnded } from '../core/vehicle-changes';
import { toListing } from '../core/vehicle-views';
import { FOR_SALE, type VehicleRecord } from '../core/vehicle.record';
import { Vehicles } from '../core/vehicles.collection';
import { ShownVehicles } from '../core/shown-vehicles';
import { avatarLocation, isStored } from '../core/photos/photo';
import { VehicleEvents } from '../core/vehicle-events';

type Hold = InternalCalls['holdVehicle'];
type Claim = InternalCalls['claimHeld'];

const saleAt = (soldPriceCents: number | null, also: Partial<VehicleRecord> = {}) =>
  ({
    $set: { sellingStatus: 'sold', soldPriceCents, lapsedOfferId: null, ...also },
    $inc: { version: 1 },
    $currentDate: { updatedAt: true, soldAt: true },
  }) as const;

/** Answers offers-chat. Only this service decides a car's selling status. */
@Injectable()
export class DealsService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly shownVehicles: ShownVehicles,
    private readonly dealerships: DealershipSummaries,
    private readonly events: EventPublisher,
    private readonly storage: FileStorage,
    private readonly config: ServiceConfig,
    private readonly transactions: Transactions,
    private readonly vehicleEvents: VehicleEvents,
    internal: InternalServer,
  ) {
    internal.answer('vehicleForOffer', ({ vehicleId }) => this.describe(vehicleId));
    internal.answer('copyCover', (ids) => this.copyCover(ids));
    internal.answer('holdVehicle', (hold) => this.hold(hold));
    internal.answer('claimHeld', (claim) => this.claimHeld(claim));
    internal.answer('ownsVehicle', async (ids) => {
      return (await this.vehicles.of(ids).count({ _id: ids.vehicleId })) > 0;
    });
    internal.on('deal', (deal) => this.follow(deal));
  }

  private async describe(vehicleId: string): Promise<VehicleForOffer | null> {
    const shown = await this.shownVehicles.find(vehicleId);
    if (!shown) return null;
    const ticketed = await this.vehicles
      .of(shown.vehicle)
      .update({ _id: vehicleId, ...FOR_SALE }, { $inc: { lastTicket: 1 } });
    const car = ticketed ?? shown.vehicle;
    return {
      listing: toListing(car, shown.dealership, this.config),
      version: car.version,
      photo: car.photos[0] ? avatarLocation(car.photos[0]) : null,
      available: ticketed !== null,
      ticket: car.lastTicket,
      offersFrom: car.offersFrom,
    };
  }

  private async copyCover(ids: InternalCalls['copyCover']['input']): Promise<string | null> {
    const car = await this.vehicles.of(ids).findOne({ _id: ids.vehicleId });
    const cover = car?.photos[0];
    const file = cover && isStored(cover) && (await this.storage.get(cover.avatarKey));
    if (!file) return null;
    return `data:image/jpeg;base64,${(await buffer(file.content)).toString('base64')}`;
  }

  /** An attempt gets the same answer however often and however late it is asked. */
  private async hold(hold: Hold['input']): Promise<Hold['output']> {
    const { vehicleId: _id, offerId, attempt, ticket } = hold;
    const cars = this.vehicles.of(hold);
    // Not FOR_SALE: a dealer may hide a car while they settle the offers that it has.
    const onTheLot = { archivedBy: null, sellingStatus: 'available' } as const;
    // A dealer's own accept has passed the gates, which may be a moment ahead of this copy.
    const isUnlisted = hold.isByBuyer && !(await this.dealerships.contactIfListed(hold.businessId));
    const held =
      !isUnlisted &&
      (await this.change(
        hold,
        'vehicle.updated',
        { ...onTheLot, holdAttempt: { $lt: attempt }, offersFrom: { $lte: ticket } },
        {
          $set: { sellingStatus: 'pending', heldByOfferId: offerId, holdAttempt: attempt },
          $inc: { version: 1 },
          $currentDate: { updatedAt: true },
        },
      ));
    const car = held || (await cars.update({ _id }, { $max: { holdAttempt: attempt } }));
    return { held: car?.heldByOfferId === offerId, ...(isUnlisted && { isUnlisted }) };
  }

  private async claimHeld(claim: Claim['input']): Promise<Claim['output']> {
    const cars = this.vehicles.of(claim);
    const held = { _id: claim.vehicleId, heldByOfferId: claim.offerId };
    const deletedOrTakenDown = [{ archivedBy: 'dealer' as const }, { takedown: { $ne: null } }];
    await this.change(
      claim,
      'vehicle.sold',
      { ...held, sellingStatus: 'available', $or: deletedOrTakenDown },
      saleAt(claim.soldPriceCents),
    );
    const car = await cars.findOne(held);
    if (!car) return 'lost';
    return car.sellingStatus === 'sold' ? 'sold' : 'held';
  }

  private async follow(deal: Events['deal']): Promise<void> {
    const { vehicleId: _id, version, numberOfOffers, closedOfferId, soldPriceCents = null } = deal;
    const cars = this.vehicles.of(deal);
    // Both name the offer that holds the car, so neither can undo a later deal, however late it comes.
    if (deal.cancelledOfferId) await this.release(deal, deal.cancelledOfferId);
    if (closedOfferId) {
      const sold = await this.change(
        deal,
        'vehicle.sold',
        // Not only a pending car: it may have been deleted just as the deal was closed.
        { sellingStatus: { $ne: 'sold' }, heldByOfferId: closedOfferId },
        saleAt(soldPriceCents),
      );
      if (!sold) await this.sellAfterLapse(deal, closedOfferId);
    }
    const older = { _id, dealVersion: { $lt: version } };
    await cars.update(older, { $set: { dealVersion: version, numberOfOffers } });
  }

  /** The car was deleted and restored before word of its sale came, and may have new offers by now. */
  private sellAfterLapse(deal: Events['deal'], offerId: string): Promise<void> {
    const { businessId, vehicleId, soldPriceCents = null } = deal;
    const cars = this.vehicles.of(deal);
    return this.transactions.runSerialized(vehicleId, async () => {
      const car = await cars.findOne({ _id: vehicleId, lapsedOfferId: offerId });
      if (!car) return;
      const { offersFrom } = pastOffersEnded(car);
      const sale = saleAt(soldPriceCents, { heldByOfferId: offerId, offersFrom });
      const sold = await cars.update({ _id: vehicleId }, sale);
      if (sold)
        await this.vehicleEvents.announce(sold, 'deal', [{ type: 'vehicle.sold', car: sold }]);
      await this.events.publish('offSale', {
        reason: 'sold',
        actor: SYSTEM_ACTOR,
        businessId,
        cars: [{ vehicleId, offersFrom }],
      });
    });
  }

  private async release(deal: Events['deal'], heldByOfferId: string): Promise<void> {
    const unsold = { soldPriceCents: null, soldAt: null, heldByOfferId: null };
    const relist = (also: Partial<VehicleRecord>) =>
      this.change(
        deal,
        also.archivedBy ? 'vehicle.deleted' : 'vehicle.updated',
        { heldByOfferId },
        {
          $set: { sellingStatus: 'available', ...unsold, ...also },
          $inc: { version: 1 },
          $currentDate: { updatedAt: true },
        },
      );
    try {
      await relist({});
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      // While it counted as sold, the dealer listed another car with its VIN.
      await relist({ archivedBy: 'dealer' });
    }
  }

  /** Changes the car if it meets the condition, and tells its webhooks in the same transaction. */
  private change(
    ids: { businessId: string; vehicleId: string },
    type: VehicleEventType,
    condition: QueryFilter<VehicleRecord>,
    update: UpdateQuery<VehicleRecord>,
  ): Promise<VehicleRecord | null> {
    return this.transactions.runSerialized(ids.vehicleId, async () => {
      const car = await this.vehicles.of(ids).update({ ...condition, _id: ids.vehicleId }, update);
      if (car) await this.vehicleEvents.announce(car, 'deal', [{ type, car }]);
      return car;
    });
  }
}
