import { QueryClient } from '@tanstack/react-query';
import { hasStatus, isTransient } from './api-error';

/** A 403 is retried too: a service learns of a new role up to a second after the portal does. */
export const shouldRetry = (failures: number, error: unknown) =>
  failures < 1 && (isTransient(error) || hasStatus(error, 403));

export function createQueryClient(): QueryClient {
  // By default an offline request waits in silence. Failing lets the screen say what happened.
  const networkMode = 'always';
  return new QueryClient({
    defaultOptions: {
      queries: {
        networkMode,
        refetchOnReconnect: true,
        retry: shouldRetry,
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
