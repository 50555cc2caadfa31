import { grantAllows, type CurrentUser, type VehicleRow } from '@forecourt/contracts';
import { hasAccess } from '../../providers/access';

export const VEHICLE_TASK_LABELS = {
  edit: 'Edit',
  enable: 'Enable',
  disable: 'Disable',
  markSold: 'Mark sold',
  relist: 'Relist',
  restore: 'Restore',
  enterAuction: 'Enter in auction',
  move: 'Move',
  delete: 'Delete',
};

export type VehicleTask = keyof typeof VEHICLE_TASK_LABELS;

/** The dealerships to which this person may move a vehicle. */
export function destinationsOf({ businesses }: CurrentUser) {
  return businesses.filter(
    ({ inSameGroup, role }) => inSameGroup && grantAllows(role, 'vehicles:move'),
  );
}

/** What this person can do with the vehicle as it stands. Menus and buttons only show the answer. */
export function tasksFor(vehicle: VehicleRow, user: CurrentUser): VehicleTask[] {
  const { archived, enabled, sellingStatus, takedown } = vehicle;
  if (!hasAccess(user, 'vehicles', 'edit')) return [];
  if (archived) return ['restore'];

  const isForSale = sellingStatus === 'available';
  const applies: Record<VehicleTask, boolean> = {
    edit: true,
    enable: !enabled && !takedown,
    disable: enabled,
    markSold: isForSale,
    relist: sellingStatus === 'sold',
    restore: false,
    enterAuction: isForSale,
    move:
      isForSale &&
      !takedown &&
      hasAccess(user, 'vehicles', 'move') &&
      destinationsOf(user).length > 0,
    delete: true,
  };
  return (Object.keys(applies) as VehicleTask[]).filter((task) => applies[task]);
}
