import {
  formatCount,
  type BulkAction,
  type BulkRequest,
  type BulkResult,
} from '@forecourt/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useNotify } from 'react-admin';
import { isTransient } from '../../../shared/api/api-error';
import { useRefreshDeals } from '../../offers/useRefreshDeals';
import { vehicleActions } from '../actions';
import { useTasks } from './Tasks';

// Under the server's limit, so that a long job shows progress and a failure leaves few in doubt.
const CARS_PER_CALL = 100;

const DONE: Record<BulkAction, string> = {
  enable: 'enabled',
  disable: 'disabled',
  delete: 'deleted',
  setPrice: 'repriced',
  changePriceBy: 'repriced',
  changePriceByPercent: 'repriced',
  enterAuction: 'entered in the auction',
  leaveAuction: 'taken out of the auction',
};

/** Applies an action to any number of cars, and reports those that were refused. */
export function useBulk() {
  const { open, onDone } = useTasks();
  const queryClient = useQueryClient();
  const notify = useNotify();
  const refreshDeals = useRefreshDeals();
  const [percent, setPercent] = useState(0);
  const isStopped = useRef(false);

  async function run({ ids, ...change }: BulkRequest) {
    const { done, refused }: BulkResult = { done: [], refused: [] };
    let interruption = '';
    for (let start = 0; start < ids.length && !interruption; start += CARS_PER_CALL) {
      if (isStopped.current) {
        interruption = ' You stopped it there, and the others are as they were.';
        break;
      }
      setPercent((100 * start) / ids.length);
      try {
        const batch = ids.slice(start, start + CARS_PER_CALL);
        const result = await vehicleActions.bulk({ ...change, ids: batch });
        done.push(...result.done);
        refused.push(...result.refused);
      } catch (error) {
        if (start === 0 && !isTransient(error)) throw error;
        // Sent again unseen, a price cut that did arrive would be taken twice.
        interruption = ` Then the work was cut off: ${(error as Error).message} Some of the remaining cars may have changed, so look at them before trying again.`;
      }
    }

    const summary = `${formatCount(done.length, 'vehicle')} ${DONE[change.action]}.${interruption}`;
    const needsReading = refused.length > 0 || interruption;
    if (!needsReading) notify(summary, { type: 'success' });
    open(needsReading ? { kind: 'report', summary, refused } : null);
    onDone(done);
    void refreshDeals();
    void queryClient.invalidateQueries({ queryKey: ['auctions'] });
  }

  const { mutate, mutateAsync, isPending } = useMutation({
    mutationFn: run,
    onMutate() {
      isStopped.current = false;
    },
  });
  return {
    /** For a modal, which shows what is thrown. */
    run: (request: BulkRequest) => mutateAsync(request),
    /** For a button: a refusal becomes a toast. */
    start: (request: BulkRequest) =>
      mutate(request, { onError: (error) => notify(error.message, { type: 'error' }) }),
    /** Takes effect after the call that is under way. */
    stop() {
      isStopped.current = true;
    },
    percent: isPending ? percent : null,
  };
}
