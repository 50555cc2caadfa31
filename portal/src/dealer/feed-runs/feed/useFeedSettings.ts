import { useQuery } from '@tanstack/react-query';
import { useDealerProvider } from '../../providers/data-provider';

export function useFeedSettings() {
  const dataProvider = useDealerProvider();
  return useQuery({ queryKey: ['feed', 'settings'], queryFn: dataProvider.getFeed });
}
