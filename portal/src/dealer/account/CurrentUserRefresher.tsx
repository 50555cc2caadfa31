import { useQuery } from '@tanstack/react-query';
import { useOnReconnect } from '../../shared/live/useLive';
import { useCurrentUser } from '../session/current-user';
import { gateOf } from '../session/gate';
import { refreshUser, restoreSession } from '../session/lifecycle';

const RECHECK_MS = { gated: 5000, trading: 30_000 };

/**
 * Keeps the user's role and gates current. The server closes the socket when a change affects its
 * events. Polling and returning to the tab catch the other changes.
 */
export function CurrentUserRefresher() {
  const interval = RECHECK_MS[gateOf(useCurrentUser()) ? 'gated' : 'trading'];

  useQuery({
    queryKey: ['current-user'],
    queryFn: restoreSession,
    initialData: null,
    refetchOnMount: false,
    refetchInterval: interval,
  });

  useOnReconnect(refreshUser);
  return null;
}
