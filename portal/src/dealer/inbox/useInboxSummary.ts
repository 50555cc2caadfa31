import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh } from '../../shared/api/query-client';
import { coalesce } from '../../shared/live/coalesce';
import { useLive } from '../../shared/live/useLive';
import { useCanTrade } from '../account/current-user';
import { readSummary } from './actions';

/** For news that the socket never brought. */
export const INBOX_REFRESH_MS = 60_000;

/** However busy the group is, the inbox is read again no more often than this. */
const CALM_MS = 500;

export function useInboxSummary() {
  return useQuery({
    queryKey: ['inbox', 'summary'],
    queryFn: readSummary,
    enabled: useCanTrade('offers'),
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
      await new Promise((resolve) => setTimeout(resolve, CALM_MS));
    }),
  );
  useLive({ onConnect: () => void readAgain(), onInbox: () => void readAgain() });
}
