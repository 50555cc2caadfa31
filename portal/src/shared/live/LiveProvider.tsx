import { useEffect, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import type { Session, SessionStore } from '../api/session-store';
import { createSocket, keepConnected } from './socket';
import { SocketContext } from './useLive';

interface Props<Saved extends Session> {
  session: SessionStore<Saved>;
  onForbidden?: () => void;
  children: ReactNode;
}

/** Holds one socket for whoever is signed in, and replaces it when that changes. */
export function LiveProvider<Saved extends Session>(props: Props<Saved>) {
  const { session, onForbidden, children } = props;
  const ownerId = useSyncExternalStore(session.subscribe, session.ownerId);
  const socket = useMemo(
    () => (ownerId === null ? null : createSocket(ownerId, () => session.get()?.token)),
    [ownerId, session],
  );

  useEffect(() => {
    if (!socket) return;
    return keepConnected(socket, (status) => {
      if (status === 401) session.set(null);
      else onForbidden?.();
    });
  }, [socket, session, onForbidden]);

  return <SocketContext value={socket}>{children}</SocketContext>;
}
