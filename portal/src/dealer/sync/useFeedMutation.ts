import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { refresh } from '../../shared/api/query-client';

/** An action on the feed or a run. It stays pending until what it changed is on screen. */
export function useFeedMutation<Result, Input = void>(action: (input: Input) => Promise<Result>) {
  const queryClient = useQueryClient();
  const notify = useNotify();
  return useMutation({
    mutationFn: (input: Input) => action(input),
    onError: (error) => notify(error.message, { type: 'error' }),
    onSettled: () => Promise.all([refresh(queryClient, 'feed-runs'), refresh(queryClient, 'feed')]),
  });
}
