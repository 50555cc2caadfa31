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
import { MovedVehicles } from '../core/moved-vehicles';
import { assertNotTakenDown, assertOnTheLot, pastOffersEnded } from '../core/vehicle-changes';
import { CarWriter } from '../core/car-writer';
import { hasOfferHistory, type VehicleRecord } from '../core/vehicle.record';
import { Vehicles } from '../core/vehicles.collection';

const openOffers = () =>
  conflict('open_offers', 'This car has open offers. Answer them before you move it.');

/** Moves a car to another dealership of its group. Its past offers stay where they were made. */
@Injectable()
export class MovesService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly writer: CarWriter,
    private readonly movedVehicles: MovedVehicles,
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
        const car = await this.findMovable(caller, vehicleId);
        // A buyer has begun an offer since offers-chat answered.
        if (car.lastTicket !== seen.lastTicket) throw openOffers();

        const feedLink = await this.movedVehicles.handOver(car, { businessId: toBusinessId });
        const set = {
          businessId: toBusinessId,
          auctionIds: [],
          submission: null,
          ...feedLink,
          ...offerState,
        };
        const change = {
          car,
          set,
          action: 'vehicle.moved_out',
          endsOffers: 'moved',
          detail: `To ${dealershipName}.`,
        } as const;
        await this.writer.write(caller, [change]);
        await this.audit.record(caller, {
          action: 'vehicle.moved_in',
          record: { id: vehicleId, label: car.title },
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
    const car = await this.vehicles.of(caller).findOne({ _id: vehicleId });
    if (!car) throw notFound('vehicle');
    assertOnTheLot(car);
    assertNotTakenDown(car, 'moved');
    if (car.sellingStatus === 'pending') throw openOffers();
    return car;
  }

  /** Answers what the car says of its offers once it has moved. */
  private async clearOffers(
    car: VehicleRecord,
    toBusinessId: string,
  ): Promise<Partial<VehicleRecord>> {
    if (!hasOfferHistory(car)) return {};
    const { _id: vehicleId, businessId, offersFrom, lastTicket } = car;
    const cleared = await this.internal.call('clearForMove', {
      businessId,
      toBusinessId,
      vehicleId,
      offersFrom,
      lastTicket,
    });
    if (!cleared) throw openOffers();
    return { ...cleared, ...pastOffersEnded(car) };
  }
}
