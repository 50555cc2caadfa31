import { QueryClient, type QueryCache } from '@tanstack/react-query';
import { isTransient } from './api-error';

export function createQueryClient(queryCache?: QueryCache): QueryClient {
  // By default an offline request waits in silence. Failing lets the screen say what happened.
  const networkMode = 'always';
  return new QueryClient({
    queryCache,
    defaultOptions: {
      queries: {
        networkMode,
        refetchOnReconnect: true,
        retry: (failures, error) => failures < 1 && isTransient(error),
      },
      mutations: { networkMode },
    },
  });
}

/** Fetches again, dropping any request under way: its answer may predate the change. */
export async function refresh(queryClient: QueryClient, ...queryKey: string[]): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
}
