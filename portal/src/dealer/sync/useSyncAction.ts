import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { refresh } from '../../shared/api/query-client';

/** An action that may start or resume a run. It stays pending until that run is on screen. */
export function useSyncAction<Input = void>(action: (input: Input) => Promise<unknown>) {
  const queryClient = useQueryClient();
  const notify = useNotify();
  return useMutation({
    mutationFn: action,
    onError: (error) => notify(error.message, { type: 'error' }),
    onSettled: () => refresh(queryClient, 'feed-runs'),
  });
}
