import type { DealerCaller } from '@forecourt/contracts';
import { notFound, type InternalClient } from '@forecourt/platform';

/** Without an offer on it, only the vehicles service can tell a car of ours from someone else's. */
export async function assertOwnVehicle(
  internal: InternalClient,
  { businessId, delegate }: DealerCaller,
  vehicleId: string,
): Promise<void> {
  const isInReach = (delegate?.vehicleId ?? vehicleId) === vehicleId;
  if (!isInReach || !(await internal.call('ownsVehicle', { businessId, vehicleId }))) {
    throw notFound('vehicle');
  }
}
