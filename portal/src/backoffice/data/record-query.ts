import { shouldRetry } from '../../shared/api/query-client';

/**
 * `queryOptions` for a show or edit controller whose screen says itself what failed. By default
 * react-admin would not retry, and would leave for the list with a toast.
 */
export const RECORD_QUERY = {
  retry: shouldRetry,
  onError: () => undefined,
};
