import type { Availability, DealerCaller, VehicleState } from '@forecourt/contracts';
import { InternalClient, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { VehicleKey } from './deals';

export type CurrentVehicle = Omit<VehicleState, 'availability'> & { availability: Availability };

/** Asks the vehicles service how the vehicles of some offers stand. */
@Injectable()
export class VehicleStates {
  constructor(private readonly internal: InternalClient) {}

  /** Returns a lookup, which finds nothing for a vehicle that no longer exists. */
  async of(offers: VehicleKey[]): Promise<(offer: VehicleKey) => CurrentVehicle | undefined> {
    const vehicleIds = [...new Set(offers.map(({ vehicleId }) => vehicleId))];
    const states =
      vehicleIds.length > 0 ? await this.internal.call('vehicleStates', { vehicleIds }) : [];
    const byId = new Map(states.map((state) => [state.vehicleId, state]));
    return ({ vehicleId, businessId }) => {
      const state = byId.get(vehicleId);
      if (!state || state.businessId === businessId) return state;
      return { ...state, availability: state.availability === 'hidden' ? 'hidden' : 'moved' };
    };
  }

  async ofOne(offer: VehicleKey): Promise<CurrentVehicle | undefined> {
    return (await this.of([offer]))(offer);
  }

  async assertOwnedBy({ businessId, delegate }: DealerCaller, vehicleId: string): Promise<void> {
    const isInScope = (delegate?.vehicleId ?? vehicleId) === vehicleId;
    if (isInScope && (await this.internal.call('ownsVehicle', { businessId, vehicleId }))) return;
    throw notFound('vehicle');
  }
}
