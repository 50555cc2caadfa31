import { shopPaths } from '@forecourt/contracts';

/** The whole address of a vehicle's page in the storefront, to hand to buyers. */
export const vehicleLink = (vehicleId: string) =>
  window.location.origin + shopPaths.vehicle(vehicleId);
