import type { VehicleRow } from '@forecourt/contracts';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../paths';
import { useCopyLink } from '../../../backoffice/ui/useCopyLink';
import { carLink } from '../car-link';
import { CAR_TASK_LABELS, type CarTask } from './car-tasks';
import { TaskMenu } from './TaskMenu';
import { useCarTasks } from './useCarTasks';

interface Props {
  vehicle: VehicleRow;
  /** Tasks that have a button of their own nearby. */
  except?: CarTask[];
}

export function CarMenu({ vehicle, except = [] }: Props) {
  const { tasks, start } = useCarTasks(vehicle);
  const copyLink = useCopyLink();
  const navigate = useNavigate();
  const sharing = [
    { label: 'Copy link', start: () => copyLink(carLink(vehicle.id)) },
    { label: 'Window sheet', start: () => void navigate(paths.windowSheet(vehicle.id)) },
  ];
  const items = tasks
    .filter((task) => !except.includes(task))
    .map((task) => ({
      label: CAR_TASK_LABELS[task],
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
