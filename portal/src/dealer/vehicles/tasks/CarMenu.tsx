import type { VehicleRow } from '@forecourt/contracts';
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
  const items = tasks
    .filter((task) => !except.includes(task))
    .map((task) => ({
      label: CAR_TASK_LABELS[task],
      isDestructive: task === 'delete',
      start: () => start(task),
    }));
  return <TaskMenu label={`Actions for ${vehicle.title}`} items={items} />;
}
