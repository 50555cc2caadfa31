import {
  fromSpecMessage,
  type Message,
  type SocketEvents,
  type SpecOffer,
} from '@forecourt/contracts';
import { createContext, use, useEffect, useEffectEvent } from 'react';
import type { LiveSocket } from './socket';

export const SocketContext = createContext<LiveSocket | null>(null);

interface Listeners {
  /** Nothing is replayed after a break, so this is the moment to catch up over HTTP. */
  onConnect?: () => void;
  onDisconnect?: () => void;
  onMessage?: (message: Message) => void;
  onOffer?: (offer: SpecOffer) => void;
}

export function useLive(listeners: Listeners): void {
  const socket = use(SocketContext);
  const latest = useEffectEvent(() => listeners);

  useEffect(() => {
    if (!socket) return;
    const onConnect = () => latest().onConnect?.();
    const onDisconnect = () => latest().onDisconnect?.();
    const onOffer: SocketEvents['onOffer'] = ({ query }) => latest().onOffer?.(query);
    const onMessage: SocketEvents['onMessage'] = ({ query }) =>
      latest().onMessage?.(fromSpecMessage(query));

    socket
      .on('connect', onConnect)
      .on('disconnect', onDisconnect)
      .on('connect_error', onDisconnect);
    socket.on('onOffer', onOffer).on('onMessage', onMessage);
    return () => {
      socket.off('connect', onConnect).off('disconnect', onDisconnect);
      socket.off('connect_error', onDisconnect).off('onOffer', onOffer).off('onMessage', onMessage);
    };
  }, [socket]);
}
