import { useQuery } from '@tanstack/react-query';
import { feedActions } from '../actions';

export function useFeedSettings() {
  return useQuery({ queryKey: ['feed', 'settings'], queryFn: feedActions.settings });
}
