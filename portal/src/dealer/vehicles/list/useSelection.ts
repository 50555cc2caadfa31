import type { VehicleRow } from '@forecourt/contracts';
import { useCanAccess, useListContext } from 'react-admin';
import { useCurrentUser } from '../../session/current-user';
import { useVehicleFilter } from './filter';

/** A key for one vehicle has no inventory to search, export or change in bulk. */
export function useSeesAllVehicles(): boolean {
  return !useCurrentUser().delegate?.vehicleId;
}

export function useSelection() {
  const { selectedIds, onSelect, onToggleItem } = useListContext<VehicleRow>();
  const { filter } = useVehicleFilter();
  const { canAccess: canWrite } = useCanAccess({ resource: 'vehicles', action: 'edit' });
  const seesAllVehicles = useSeesAllVehicles();
  return {
    // An archived vehicle can only be restored, which is not a bulk action.
    canSelect: canWrite && seesAllVehicles && !filter.archived,
    ids: selectedIds,
    select: onSelect,
    toggle: onToggleItem,
  };
}
