import { useMutation, useQuery } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { changeItem, readItem, type ItemChange } from './actions';

export function useInboxItem(offerId: string) {
  return useQuery({ queryKey: ['inbox', 'item', offerId], queryFn: () => readItem(offerId) });
}

export function useItemChange(offerId: string) {
  const done = useRefreshAndNotify('inbox', 'assignees');
  const notify = useNotify();
  return useMutation({
    mutationFn: (change: ItemChange) => changeItem(offerId, change),
    onError: (error) => notify(error.message, { type: 'error' }),
    // A refusal can mean that the person has left the team.
    onSettled: () => done(),
  });
}
