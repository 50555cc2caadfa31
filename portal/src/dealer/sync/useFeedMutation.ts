import { useQueryClient } from '@tanstack/react-query';
import { refresh } from '../../shared/api/query-client';
import { useAction } from '../components/useAction';

/** An action on the feed or a run. It stays pending until what it changed is on screen. */
export function useFeedMutation<Result, Input = void>(action: (input: Input) => Promise<Result>) {
  const queryClient = useQueryClient();
  return useAction({
    mutationFn: (input: Input) => action(input),
    onSettled: () => Promise.all([refresh(queryClient, 'feed-runs'), refresh(queryClient, 'feed')]),
  });
}
