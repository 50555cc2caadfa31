import type { VehicleRow } from '@forecourt/contracts';
import { useListContext } from 'react-admin';
import { useCan, useCurrentUser } from '../../account/current-user';
import { useVehicleFilter } from './filter';

/** A key for one car has no lot to search, export or change in bulk. */
export function useSeesWholeLot(): boolean {
  return !useCurrentUser().delegate?.vehicleId;
}

export function useSelection() {
  const { selectedIds, onSelect, onToggleItem } = useListContext<VehicleRow>();
  const { filter } = useVehicleFilter();
  const canWrite = useCan('vehicles:write');
  const seesWholeLot = useSeesWholeLot();
  return {
    // An archived car can only be restored, which is not a bulk action.
    canSelect: canWrite && seesWholeLot && !filter.archived,
    ids: selectedIds,
    select: onSelect,
    toggle: onToggleItem,
  };
}
