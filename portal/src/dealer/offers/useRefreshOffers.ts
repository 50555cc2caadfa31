import { useQueryClient } from '@tanstack/react-query';
import { refresh } from '../../shared/api/query-client';

/** One offer's change can also change its rivals, and its vehicle's status and count of offers. */
export function useRefreshOffers() {
  const queryClient = useQueryClient();
  return () => Promise.all([refresh(queryClient, 'offers'), refresh(queryClient, 'vehicles')]);
}
