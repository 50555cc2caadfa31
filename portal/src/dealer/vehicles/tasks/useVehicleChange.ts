import { useNotify } from 'react-admin';
import { useRefreshOffers } from '../../offers/useRefreshOffers';
import { useTasks } from './task-context';

export interface Outcome {
  message: string;
  /** Whether the vehicle has left this dealership's records. */
  isGone?: boolean;
}

/** Runs a change to one vehicle, then says so and shows it. A refusal is thrown. */
export function useVehicleChange(vehicleId: string) {
  const { open, onDone } = useTasks();
  const notify = useNotify();
  const refreshOffers = useRefreshOffers();

  return async (change: () => Promise<Outcome>) => {
    try {
      const { message, isGone } = await change();
      notify(message, { type: 'success' });
      open(null);
      onDone([vehicleId], isGone);
    } finally {
      // After a refusal too, which most often means that someone else got there first.
      void refreshOffers();
    }
  };
}
