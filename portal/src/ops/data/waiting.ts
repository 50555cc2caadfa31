import { useGetList } from 'react-admin';

/** How often the lists and counts of what waits for an operator are fetched again. */
export const POLL_MS = 5000;

/** By resource, the filter for records that wait for a decision. The menu counts them. */
export const WAITING = {
  dealerships: { verificationStatus: 'pending' },
  disputes: { open: 'true' },
  reports: { status: 'open' },
};

export function useWaitingCount(resource: keyof typeof WAITING): number | undefined {
  const query = { filter: WAITING[resource], pagination: { page: 1, perPage: 1 } };
  return useGetList(resource, query, { refetchInterval: POLL_MS }).total;
}
