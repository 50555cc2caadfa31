import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useLive } from '../../shared/live/useLive';
import { useCurrentUser } from './current-user';
import { gateOf, recheckStanding, restoreSession } from './session';

const RECHECK_MS = { gated: 5000, trading: 30_000 };

/**
 * Keeps the user's role and gates current. The server closes the socket when either changes what
 * it may hear; the timer and a return to the tab catch the other changes.
 */
export function StandingWatch() {
  const interval = RECHECK_MS[gateOf(useCurrentUser()) ? 'gated' : 'trading'];
  const wasDropped = useRef(false);

  useQuery({
    queryKey: ['standing'],
    queryFn: restoreSession,
    initialData: null,
    refetchOnMount: false,
    refetchInterval: interval,
  });

  useLive({
    onDisconnect() {
      wasDropped.current = true;
    },
    onConnect() {
      if (wasDropped.current) recheckStanding();
    },
  });
  return null;
}
