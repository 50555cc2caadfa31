import { useQuery } from '@tanstack/react-query';
import { feedActions } from '../actions';

export function useTrace(identifier: string) {
  return useQuery({
    queryKey: ['feed', 'trace', identifier],
    queryFn: () => feedActions.trace(identifier),
  });
}
