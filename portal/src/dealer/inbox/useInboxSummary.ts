import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useCanAccess } from 'react-admin';
import { refresh } from '../../shared/api/query-client';
import { coalesce } from '../../shared/live/coalesce';
import { useLive } from '../../shared/live/useLive';
import { useDealerProvider } from '../providers/data-provider';

export const BY_PRIORITY = { field: 'priority', order: 'DESC' } as const;

/** A fallback for events that the socket missed. */
export const INBOX_REFRESH_MS = 60_000;

/** However busy the group is, the inbox is read again no more often than this. */
const MIN_REFRESH_GAP_MS = 500;

export function useInboxSummary() {
  const dataProvider = useDealerProvider();
  const { canAccess = false } = useCanAccess({ resource: 'inbox', action: 'list' });
  return useQuery({
    queryKey: ['inbox', 'summary'],
    queryFn: dataProvider.getInboxSummary,
    enabled: canAccess,
    refetchInterval: INBOX_REFRESH_MS,
    // The count in the tab's title is there for the time when the tab is not in view.
    refetchIntervalInBackground: true,
  }).data;
}

/** Keeps the count, the list and an open offer's assignee current. */
export function useLiveInbox(): void {
  const queryClient = useQueryClient();
  const [readAgain] = useState(() =>
    coalesce(async () => {
      await refresh(queryClient, 'inbox');
      await new Promise((resolve) => setTimeout(resolve, MIN_REFRESH_GAP_MS));
    }),
  );
  useLive({ onConnect: () => void readAgain(), onInbox: () => void readAgain() });
}
