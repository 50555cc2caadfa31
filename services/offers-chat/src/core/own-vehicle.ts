import type { DealerCaller } from '@forecourt/contracts';
import { notFound, type InternalClient } from '@forecourt/platform';

/** Without an offer on it, only the vehicles service can tell a vehicle of ours from someone else's. */
export async function assertOwnVehicle(
  internal: InternalClient,
  { businessId, delegate }: DealerCaller,
  vehicleId: string,
): Promise<void> {
  const isInScope = (delegate?.vehicleId ?? vehicleId) === vehicleId;
  if (!isInScope || !(await internal.call('ownsVehicle', { businessId, vehicleId }))) {
    throw notFound('vehicle');
  }
}
