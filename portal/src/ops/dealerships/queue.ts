import { useGetList } from 'react-admin';

export const WAITING = { verificationStatus: 'pending' };
export const QUEUE_REFRESH_MS = 5000;

export function useQueueLength(): number | undefined {
  const query = { filter: WAITING, pagination: { page: 1, perPage: 1 } };
  return useGetList('businesses', query, { refetchInterval: QUEUE_REFRESH_MS }).total;
}
