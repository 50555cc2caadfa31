import { createContext, use, useEffect, useEffectEvent, useRef } from 'react';
import { listen, type Listeners } from './listen';
import type { LiveSocket } from './socket';

export const SocketContext = createContext<LiveSocket | null>(null);

export function useLive(listeners: Listeners): void {
  const socket = use(SocketContext);
  const latest = useEffectEvent(() => listeners);

  useEffect(() => (socket ? listen(socket, () => latest()) : undefined), [socket]);
}

/** Called each time the socket is back after a break, and not when it first connects. */
export function useOnReconnect(onReconnect: () => void): void {
  const wasDropped = useRef(false);
  useLive({
    onDisconnect() {
      wasDropped.current = true;
    },
    onConnect() {
      if (wasDropped.current) onReconnect();
    },
  });
}
