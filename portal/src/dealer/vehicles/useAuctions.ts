import type { Auction } from '@forecourt/contracts';
import { useGetList } from 'react-admin';

/** The auctions with these ids. Those that the operator has deleted are left out. */
export function useAuctions(ids: string[]): Auction[] {
  const { data } = useGetList<Auction>(
    'auctions',
    {
      filter: { id: ids },
      sort: { field: 'startsAt', order: 'ASC' },
      pagination: { page: 1, perPage: ids.length },
    },
    { enabled: ids.length > 0 },
  );
  return data ?? [];
}
