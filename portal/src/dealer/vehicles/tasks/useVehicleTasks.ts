import type { VehicleRow } from '@forecourt/contracts';
import { useNavigate } from 'react-router-dom';
import { useAction } from '../../components/useAction';
import { paths } from '../../paths';
import { useDealerProvider } from '../../providers/data-provider';
import { useCurrentUser } from '../../session/current-user';
import { useTasks } from './task-context';
import { useVehicleChange } from './useVehicleChange';
import { tasksFor, type VehicleTask } from './vehicle-tasks';

/** These are easily undone, so they ask nothing. */
const IMMEDIATE_MESSAGES = {
  enable: 'Vehicle enabled.',
  disable: 'Vehicle disabled. Buyers no longer see it.',
  restore: 'Vehicle restored.',
};

export function useVehicleTasks(vehicle: VehicleRow) {
  const dataProvider = useDealerProvider();
  const { id } = vehicle;
  const user = useCurrentUser();
  const { open } = useTasks();
  const navigate = useNavigate();
  const changeVehicle = useVehicleChange(id);
  const immediate = useAction({
    mutationFn: (task: keyof typeof IMMEDIATE_MESSAGES) =>
      changeVehicle(async () => {
        if (task === 'restore') await dataProvider.restoreVehicle(id);
        else await dataProvider.setVehicleEnabled(id, task === 'enable');
        return { message: IMMEDIATE_MESSAGES[task] };
      }),
  });

  function start(task: VehicleTask) {
    if (task === 'edit') void navigate(paths.editVehicle(id));
    else if (task === 'enable' || task === 'disable' || task === 'restore') immediate.mutate(task);
    else if (task === 'enterAuction') open({ kind: task, ids: [id] });
    else open({ kind: task, vehicle });
  }

  return { tasks: tasksFor(vehicle, user), start, isBusy: immediate.isPending };
}
