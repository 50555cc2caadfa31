import { useQuery } from '@tanstack/react-query';
import { useDealerProvider } from '../../providers/data-provider';

export function useTrace(identifier: string) {
  const dataProvider = useDealerProvider();
  return useQuery({
    queryKey: ['feed', 'trace', identifier],
    queryFn: () => dataProvider.traceVehicle(identifier),
  });
}
