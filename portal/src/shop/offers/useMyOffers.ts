import { useQuery } from '@tanstack/react-query';
import { useSession } from '../../shared/api/session-store';
import { api, session } from '../api';

export function useMyOffers() {
  const buyerId = useSession(session)?.buyer.id;
  return useQuery({
    queryKey: ['offers', { buyerId }],
    queryFn: () => api.offers({}),
    enabled: buyerId !== undefined,
  });
}
