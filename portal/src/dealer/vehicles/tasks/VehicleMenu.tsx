import type { VehicleRow } from '@forecourt/contracts';
import { useNavigate } from 'react-router-dom';
import { useCopyLink } from '../../../backoffice/ui/useCopyLink';
import { paths } from '../../paths';
import { vehicleLink } from '../vehicle-link';
import { TaskMenu } from './TaskMenu';
import { useVehicleTasks } from './useVehicleTasks';
import { VEHICLE_TASK_LABELS, type VehicleTask } from './vehicle-tasks';

interface Props {
  vehicle: VehicleRow;
  /** Tasks that have a button of their own nearby. */
  except?: VehicleTask[];
}

export function VehicleMenu({ vehicle, except = [] }: Props) {
  const { tasks, start } = useVehicleTasks(vehicle);
  const copyLink = useCopyLink();
  const navigate = useNavigate();
  const sharing = [
    { label: 'Copy link', start: () => copyLink(vehicleLink(vehicle.id)) },
    { label: 'Window sheet', start: () => void navigate(paths.windowSheet(vehicle.id)) },
  ];
  const items = tasks
    .filter((task) => !except.includes(task))
    .map((task) => ({
      label: VEHICLE_TASK_LABELS[task],
      isDestructive: task === 'delete',
      start: () => start(task),
    }));
  return (
    <TaskMenu
      label={`Actions for ${vehicle.title}`}
      items={vehicle.hiddenBecause ? items : [...sharing, ...items]}
    />
  );
}
