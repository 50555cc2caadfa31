import type { DealerCaller, MovedVehicle } from '@forecourt/contracts';
import {
  AuditTrail,
  InternalClient,
  Transactions,
  conflict,
  duplicatedValue,
  notFound,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { DealershipSummaries } from '../dealerships/dealership-summaries';
import { VehicleTombstones } from '../core/vehicle-tombstones';
import { assertNotTakenDown, assertInStock, pastOffersEnded } from '../core/vehicle-changes';
import { VehicleWriter } from '../core/vehicle-writer';
import { hasOfferHistory, type VehicleRecord } from '../core/vehicle.record';
import { Vehicles } from '../core/vehicles.collection';

const openOffers = () =>
  conflict('open_offers', 'This car has open offers. Answer them before you move it.');

/** Moves a vehicle to another dealership of its group. Its past offers stay where they were made. */
@Injectable()
export class TransferService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly writer: VehicleWriter,
    private readonly tombstones: VehicleTombstones,
    private readonly dealerships: DealershipSummaries,
    private readonly internal: InternalClient,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  async move(caller: DealerCaller, vehicleId: string, toBusinessId: string): Promise<MovedVehicle> {
    const { personId, businessId } = caller;
    const seen = await this.findMovable(caller, vehicleId);
    if (toBusinessId === businessId)
      throw conflict('same_dealership', 'The car is already at this dealership.');
    const destination = await this.internal.call('moveDestination', {
      personId,
      businessId,
      toBusinessId,
    });
    if (!destination) throw notFound('dealership');
    const { dealershipName } = destination;
    const offerState = await this.clearOffers(seen, toBusinessId);
    const origin = await this.dealerships.contactIfListed(businessId);

    try {
      await this.transactions.runSerialized(vehicleId, async () => {
        const vehicle = await this.findMovable(caller, vehicleId);
        // A buyer has begun an offer since offers-chat answered.
        if (vehicle.lastTicket !== seen.lastTicket) throw openOffers();

        const feedLink = await this.tombstones.addForMove(vehicle, { businessId: toBusinessId });
        const set = {
          businessId: toBusinessId,
          auctionIds: [],
          submission: null,
          ...feedLink,
          ...offerState,
        };
        const change = {
          vehicle,
          set,
          action: 'vehicle.moved_out',
          endsOffers: 'moved',
          detail: `To ${dealershipName}.`,
        } as const;
        await this.writer.write(caller, [change]);
        await this.audit.record(caller, {
          action: 'vehicle.moved_in',
          record: { id: vehicleId, label: vehicle.title },
          businessId: toBusinessId,
          detail: origin && `From ${origin.name}.`,
        });
      });
    } catch (error) {
      if (duplicatedValue(error, 'vin') === undefined) throw error;
      throw conflict('vin_taken', `${dealershipName} already lists a car with this VIN.`);
    }
    return { id: vehicleId, dealershipName };
  }

  private async findMovable(caller: DealerCaller, vehicleId: string): Promise<VehicleRecord> {
    const vehicle = await this.vehicles.of(caller).findOne({ _id: vehicleId });
    if (!vehicle) throw notFound('vehicle');
    assertInStock(vehicle);
    assertNotTakenDown(vehicle, 'moved');
    if (vehicle.sellingStatus === 'pending') throw openOffers();
    return vehicle;
  }

  /** Answers what the vehicle says of its offers once it has moved. */
  private async clearOffers(
    vehicle: VehicleRecord,
    toBusinessId: string,
  ): Promise<Partial<VehicleRecord>> {
    if (!hasOfferHistory(vehicle)) return {};
    const { _id: vehicleId, businessId, offersFrom, lastTicket } = vehicle;
    const cleared = await this.internal.call('clearForMove', {
      businessId,
      toBusinessId,
      vehicleId,
      offersFrom,
      lastTicket,
    });
    if (!cleared) throw openOffers();
    return { ...cleared, ...pastOffersEnded(vehicle) };
  }
}
