import { createContext, use, useEffect, useEffectEvent } from 'react';
import { listen, type Listeners } from './listen';
import type { LiveSocket } from './socket';

export const SocketContext = createContext<LiveSocket | null>(null);

export function useLive(listeners: Listeners): void {
  const socket = use(SocketContext);
  const latest = useEffectEvent(() => listeners);

  useEffect(() => (socket ? listen(socket, () => latest()) : undefined), [socket]);
}
