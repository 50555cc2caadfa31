import type { VehicleRow } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useCurrentUser } from '../../account/current-user';
import { paths } from '../../paths';
import { vehicleActions } from '../actions';
import { tasksFor, type VehicleTask } from './vehicle-tasks';
import { useTasks } from './Tasks';
import { useVehicleChange } from './useVehicleChange';

/** These are easily undone, so they ask nothing. */
const AT_ONCE = {
  enable: { call: (id: string) => vehicleActions.setEnabled(id, true), done: 'Vehicle enabled.' },
  disable: {
    call: (id: string) => vehicleActions.setEnabled(id, false),
    done: 'Vehicle disabled. Buyers no longer see it.',
  },
  restore: { call: vehicleActions.restore, done: 'Vehicle restored.' },
};

export function useVehicleTasks(vehicle: VehicleRow) {
  const { id } = vehicle;
  const user = useCurrentUser();
  const { open } = useTasks();
  const navigate = useNavigate();
  const notify = useNotify();
  const changeVehicle = useVehicleChange(id);
  const atOnce = useMutation({
    mutationFn: (task: keyof typeof AT_ONCE) =>
      changeVehicle(async () => {
        await AT_ONCE[task].call(id);
        return { message: AT_ONCE[task].done };
      }),
    onError: (error) => notify(error.message, { type: 'error' }),
  });

  function start(task: VehicleTask) {
    if (task === 'edit') void navigate(paths.editVehicle(id));
    else if (task === 'enable' || task === 'disable' || task === 'restore') atOnce.mutate(task);
    else if (task === 'enterAuction') open({ kind: task, ids: [id] });
    else open({ kind: task, vehicle });
  }

  return { tasks: tasksFor(vehicle, user), start, isBusy: atOnce.isPending };
}
